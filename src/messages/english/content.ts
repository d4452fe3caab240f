/** The words of the shipped files in world-data/, as they are written there. A test holds the two together. */
export const CONTENT = {
  'item.treasure': 'Treasure',
  'item.key': 'Key',
  'item.wood': 'Wood',
  'item.arrow': 'Arrow',
  'item.sun_stone': 'Sun stone',
  'item.one_ring': 'The One Ring',
  'item.bomb': 'Bomb',
  'item.time_turner': 'Time turner',
  'item.sceptre': 'Sceptre',
  'item.sword': 'Sword',
  'item.bow': 'Bow',
  'item.anduril': 'Anduril',
  'item.armour': 'Armour',
  'item.shield': 'Shield',
  'item.midnight_armour': 'Midnight armour',
  'item.health_potion': 'Health potion',
  'item.invincibility_potion': 'Invincibility potion',
  'item.invisibility_potion': 'Invisibility potion',
  'item.egg_of_sanctuary': 'Egg of Sanctuary',
  'item.bones': 'Bones',
  'item.gem': 'Gem',
  'item.lockpicks': 'Lockpicks',
  'item.seeing_glass': 'Seeing glass',
  'item.holy_water': 'Holy water',

  'creature.spider': 'Spider',
  'creature.zombie_toast': 'Zombie',
  'creature.mercenary': 'Mercenary',
  'creature.assassin': 'Assassin',
  'creature.hydra': 'Hydra',
  'creature.bat': 'Bat',
  'creature.hoarder': 'Hoarder',
  'creature.cellar_rat': 'Cellar rat',
  'creature.slinger': 'Slinger',
  'creature.lurker': 'Lurker',
  'creature.gaoler': 'Gaoler',
  'creature.ghoul': 'Ghoul',
  'creature.bone_archer': 'Bone archer',
  'creature.bell_ringer': 'Bell ringer',
  'creature.grave_crawler': 'Grave crawler',
  'creature.bone_king': 'Bone King',
  'creature.frost_archer': 'Frost archer',
  'creature.drowned_miner': 'Drowned miner',
  'creature.sentinel': 'Sentinel',
  'creature.wailer': 'Wailer',
  'creature.frost_matron': 'Frost Matron',
  'creature.cinder_hound': 'Cinder hound',
  'creature.ash_wraith': 'Ash wraith',
  'creature.stoker': 'Stoker',
  'creature.slag_beast': 'Slag beast',
  'creature.forgemaster': 'Forgemaster',
  'creature.shade': 'Shade',
  'creature.hollow_priest': 'Hollow priest',
  'creature.nightwing': 'Nightwing',
  'creature.devourer': 'Devourer',

  'vault.first-steps.title': 'First Steps',
  'vault.first-steps.hint':
    'A key opens its door, and a boulder holds a switch down. Take the treasure, and leave last.',
  'vault.dead-weight.title': 'Dead Weight',
  'vault.dead-weight.hint':
    'A boulder can be pushed, but never pulled. Cover every switch, and leave yourself a way to the exit.',
  'vault.four-winds.title': 'Four Winds',
  'vault.four-winds.hint':
    'You leave a portal heading the way you went in. You carry one key at a time, and can never put it down.',
  'vault.one-coin.title': 'One Coin',
  'vault.one-coin.hint':
    'Three killers, and treasure enough for one bribe. Swamp slows them, but not you. Choose whom to pay.',
  'vault.short-fuse.title': 'Short Fuse',
  'vault.short-fuse.hint':
    'A set bomb goes off beside a live switch, and takes the bombs round it along. There is only one switch.',
  'vault.the-sceptre.title': 'The Sceptre',
  'vault.the-sceptre.hint':
    'No blade reaches the cages, but an ally is no enemy. A sceptre takes a sun stone, wood and a key, so spend neither stone nor key too soon.',
  'vault.three-draughts.title': 'Three Draughts',
  'vault.three-draughts.hint':
    'The guards are stuck fast in the mire. Each potion suits one stretch of the way, and drinking takes a turn.',
  'vault.lamplighter.title': 'Lamplighter',
  'vault.lamplighter.hint':
    'Two wires feed four doors. One wants exactly one live, one neither, one both, and the last wants both to light on the same turn.',
  'vault.the-nest.title': 'The Nest',
  'vault.the-nest.hint':
    'One treasure buys one assassin, or makes a shield against three. Only a weapon wrecks a spawner, and weapons wear out.',
  'vault.many-heads.title': 'Many Heads',
  'vault.many-heads.hint':
    'A hydra regrows against all but Anduril. Blade and armour last five rounds each. Worn armour and a sun stone make new, once no zombie walks.',
  'vault.second-thoughts.title': 'Second Thoughts',
  'vault.second-thoughts.hint':
    'A rewind puts the vault back, but leaves you where you stand. Whoever comes after you is you: let them fade.',
  'vault.the-long-way-round.title': 'The Long Way Round',
  'vault.the-long-way-round.hint':
    'One key for two locks, and one boulder for two switches. The portal undoes exactly 30 turns, and you keep what you carry.',
  'vault.fools-gold.title': "Fool's Gold",
  'vault.fools-gold.hint':
    'A sun stone opens any door and pays any bribe, and you keep it, unless you build with it. A bomb goes off only once you have set it.',
  'vault.the-long-night.title': 'The Long Night',
  'vault.the-long-night.hint':
    'This vault does not stay empty. Spiders come first, then hunters and hydras, in at the door that you came by. Arm yourself for the way back.',
  'vault.hide-and-seek.title': 'Hide and Seek',
  'vault.hide-and-seek.hint':
    'Nothing hunts what it cannot see, and everything runs from what it cannot hurt. Anything but a zombie can take a portal.',
  'vault.borrowed-time.title': 'Borrowed Time',
  'vault.borrowed-time.hint':
    'The killers hunt you, and not your older self. A rewind sends them back the way they came, and you keep the key.',

  'colour.gray': 'grey',
  'colour.blue': 'blue',
  'colour.red': 'red',
} as const
