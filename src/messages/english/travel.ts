export const TRAVEL = {
  'travel.wayHome': 'Whatever you drop here goes home with you. If you are ever stuck: {command}',
  'travel.stopped': 'Dread has stopped. Wait here for it, or go home with {command}',

  'travel.refused.depths': 'No way into the Depths: {reason}.',
  'travel.refused.vaults': 'No way into the Vaults: {reason}.',
  'travel.retry': 'Try again in {wait}.',
  'travel.retryUnharmed': 'Try again after {wait} without harm.',

  // An admin who sends someone can be given any of these up to `transfer-failed`, so those do not say "you".
  'travel.refusal.offline': 'only someone who is online can go',
  'travel.refusal.dead': 'the dead must respawn first',
  'travel.refusal.riding': 'nobody can go while riding',
  'travel.refusal.opted-out': 'nobody who has opted out of Dread is taken there',
  'travel.refusal.in-scare': 'nobody can go in the middle of a scare',
  'travel.refusal.travelling': 'another journey is still under way',
  'travel.refusal.no-pack':
    'the dungeons are not installed, or are out of date. An admin can run `dread install --dungeons`',
  'travel.refusal.no-dimension': 'the server must be restarted once before the dungeons open',
  'travel.refusal.no-floor': 'the place could not be built. Try again',
  'travel.refusal.border-too-small':
    'the world border is too small. An admin can widen it to {width} blocks or more, with /execute in dread:depths run worldborder set WIDTH. Over RCON, its centre must also be in the settings',
  'travel.refusal.not-saved': 'the way home could not be saved. An admin should check the disk',
  'travel.refusal.transfer-failed': 'the server did not make the move. Another plugin may be preventing it',
  'travel.refusal.falling': 'you are falling. Try again once you have landed',
  'travel.refusal.gliding': 'you are gliding. Try again once you have landed',
  'travel.refusal.burning': 'you are on fire. Try again once it is out',
  'travel.refusal.drowning': 'you are short of air. Try again once you have your breath back',
  'travel.refusal.hurt': 'you have just been hurt',
  'travel.refusal.fighting': 'something is after you. Try again once the fight is over',
  'travel.refusal.cooldown': 'your last visit was too recent',
  'travel.refusal.quit-encounter': 'you cut an encounter with Dread short',
  'travel.refusal.only-dragged': 'on this server, only those whom Dread drags there can go',

  'travel.sentHome.interrupted': 'The dungeon could not go on, so you are going home.',
  'travel.sentHome.opted-out': 'You have opted out, so you are going home.',
  'travel.sentHome.fetched': 'An admin has brought you home.',
  'travel.sentHome.died': 'You will be taken home, with everything that you dropped.',
  'travel.sentHome.mismatch': 'Your game mode was changed, so you are going home.',
  'travel.sentHome.found-outside': 'You have left the dungeon.',

  // The datapack says these by itself.
  'datapack.notRunning': 'Dread is not running. {command} takes you home.',
  'datapack.stopped': 'Dread is not running, so nothing is after you. To be left alone when it is back: {command}',
  'datapack.choiceKept': 'Dread is not running. Your choice is kept, and holds from the moment that it is back.',
  'datapack.clearingLitter': 'Litter in the Depths will be cleared as players come near it.',
} as const
