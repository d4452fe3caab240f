/** Each description teaches the answer to what its reader has just lived through. */
export const ADVANCEMENT_TEXTS = {
  'advancement.root.title': 'Dread',
  'advancement.root.description': 'You did not imagine it.',

  'advancement.watcher.title': 'At the Edge of Sight',
  'advancement.watcher.description': 'Look straight at it, and it is gone. Miss it, and next time it stands nearer.',
  'advancement.peeker.title': 'Round the Corner',
  'advancement.peeker.description': 'It draws back when you look. It cannot hurt you. It only wanted to see.',
  'advancement.window.title': 'Do Not Open the Door',
  'advancement.window.description': 'When it taps at the glass, stay in. It is waiting for you to come out.',
  'advancement.stalker.title': 'Right Behind You',
  'advancement.stalker.description': 'It cannot move while anyone watches. Stare until it goes, or run.',
  'advancement.bedside.title': 'Sleep Well?',
  'advancement.bedside.description': 'It does no harm at your bedside. It has been there all night.',
  'advancement.mimic.title': 'That Was Not Them',
  'advancement.mimic.description': 'A friend who never turns round is no friend. Keep away.',
  'advancement.listener.title': 'Not a Sound',
  'advancement.listener.description': 'When it clicks, it is blind, and staring does nothing. Sneak, or stand still.',
  'advancement.snuffer.title': 'Keep the Light On',
  'advancement.snuffer.description': 'When the torches go out one by one, place a light, or reach the sky.',
  'advancement.hunt.title': 'The Longest Minute',
  'advancement.hunt.description':
    'One pair of eyes only slows the hunt. Watch it with a friend, reach a lit soul campfire, or outlast it.',

  'advancement.ward.title': 'Cold Fire',
  'advancement.ward.description': 'It will not come near a lit soul campfire. It can wait, though.',
  'advancement.caught.title': 'Too Late',
  'advancement.caught.description': 'It caught you. Each of its ways has an answer, and they are not all the same.',
  'advancement.rescued.title': 'Not Alone',
  'advancement.rescued.description': 'It held you down, and someone came back for you.',
  'advancement.rescuer.title': 'I Have Got You',
  'advancement.rescuer.description': 'Crouch beside a friend whom it holds down, and it has to let go.',
  'advancement.escort.title': 'Out of the Dark',
  'advancement.escort.description': 'Go down after a friend whom it has dragged away, and walk them to the hub.',
  'advancement.lair.title': 'The End of the Story',
  'advancement.lair.description':
    'You met it in its lair, at the bottom of the Depths, and had an answer for everything.',
} as const
