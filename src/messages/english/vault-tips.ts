/** What a new player is taught in Minecraft. */
export const VAULT_TIPS = {
  'vaults.basics.tiles':
    'Each dark stud marks a tile. Walking onto the next is a turn, and nothing moves until you do.',
  'vaults.basics.bars': 'Your goal and health are at the top, and your pack is below. Your real things are safe.',
  'vaults.basics.waiting': 'To wait a turn, right-click the floor at your feet.',
  'vaults.basics.buttons': 'Your buttons are in chat. Left-click the floor at your feet to bring them back.',
  'vaults.tip.key': 'Tip: Walk over things to pick them up. You can carry one key at a time.',
  'vaults.tip.door': 'Tip: Walk into a door, or click it, while you hold the key with its number and colour.',
  'vaults.tip.boulder':
    'Tip: Walk into a boulder, or click it, to push it. It cannot be pulled, so look ahead: Overview shows the whole vault.',
  'vaults.tip.switch':
    'Tip: A gold stud in a black tile is a switch. It turns green under a boulder, and powers what is next to it.',
  'vaults.tip.wire':
    'Tip: A line of red brick is wire, which glows while it carries power to a door, a bulb or a bomb.',
  'vaults.tip.portal': 'Tip: A portal leads to the other of its colour. You come out one step beyond it.',
  'vaults.tip.swamp_tile': 'Tip: Mud slows enemies down, but not you.',
  'vaults.tip.bomb':
    'Tip: Set a bomb down beside a switch. When that is on, it destroys all within a tile, except you.',
  'vaults.tip.zombie_toast_spawner': 'Tip: A spawner makes zombies. Stand next to it with a weapon, and click it.',
  'vaults.tip.spider':
    'Tip: Spiders go round in circles, over walls too. Sharing a tile with an enemy is a fight to the death.',
  'vaults.tip.hunter': 'Tip: Hunters chase you. Within 2 steps, treasure buys one over: click it, or its button.',
  'vaults.tip.time_turner':
    'Tip: A time turner rewinds the vault, but not you or your pack. Keep clear of your older self.',
  'vaults.tip.time_travelling_portal': 'Tip: A time portal rewinds the vault 30 turns. Keep clear of your older self.',
} as const
