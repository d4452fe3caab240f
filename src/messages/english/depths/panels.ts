/** The menu, the help, the pack, the party and the altar. */
export const PANELS = {
  'depths.page': 'Page {page} of {pages}',
  'depths.menu': 'The Depths:',
  'depths.help.heading': 'The Depths',
  'depths.help.hub': 'Health and loot here are apart from your own. The lit hub is safe, and its altar takes you home.',
  'depths.help.clicking':
    'Hit monsters. Click chests, locks, ladders and vault doors. A glowing monster holds the key to a lock near it.',
  'depths.help.dodging': 'Flames show where a blow is about to fall. Step off that tile, and it misses.',
  'depths.help.goal':
    'A guardian holds the way down from every tenth level. Bank treasure at an altar, and buy Might and Grit to beat it.',
  'depths.help.waking': 'After a death you wake at the last hub that you stood in, so visit them on your way down.',
  'depths.help.dying':
    'If you die, or Dread catches you here, your pack stays with your corpse. An Egg of Sanctuary saves you once.',
  'depths.help.fleeing':
    'Your pack also stays behind if you flee a fight or a hunt by going home, opting out or logging out.',
  'depths.help.gear':
    'Under your pack, and at the altar, one button equips your best gear and another gets rid of the spare.',
  'depths.help.buttons': 'Your buttons are in chat. For these again: {command}',
  'depths.pack.heading':
    'Your pack: blow {blow}, harm taken {percent}%, lockpicking {lockpicking}, detection {detection}',
  'depths.pack.empty': 'It is empty.',
  'depths.pack.equipped': '{thing} (equipped)',
  'depths.pack.owed': '{things} (a prize, kept until you have room)',
  'depths.pack.upgrades': 'Better gear: {things}',
  'depths.pack.spare': {
    one: '{count} spare piece, no better than gear that you keep:',
    other: '{count} spare pieces, no better than gear that you keep:',
  },
  'depths.pack.spareInHub': {
    one: '{count} spare piece, no better than gear that you keep. With your treasure:',
    other: '{count} spare pieces, no better than gear that you keep. With your treasure:',
  },
  'depths.party.heading': "Party: you share the traps that you find, and a claim on each other's corpses",
  'depths.party.empty': 'Nobody here is free to join you.',
  'depths.party.mateNear': '{name}: health {health}, {bearing}',
  'depths.party.mateOnLevel': '{name}: health {health}, on level {level}',
  'depths.party.mateAway': '{name}: away',
  'depths.party.invitation': '{name} invites you to a party.',
  'depths.temple.heading': 'The altar of level {level}. Banked treasure: {banked}',
  'depths.temple.reward': '{reward} to take home, for {price}',
  'depths.temple.blessing.might': 'Might {rank}: your blows deal {percent}% more.',
  'depths.temple.blessing.ward': 'Grit {rank}: monsters deal you {percent}% less.',
  'depths.temple.wares': 'For sale:',
  'depths.temple.shortcuts': 'Shortcuts:',
  'depths.temple.freeRevival': 'For free, and fetch your pack from your corpse:',
  'depths.temple.nothingLost': 'You had nothing to lose:',
  'depths.temple.paidRevival': 'With your pack, for {price} banked treasure:',
} as const
