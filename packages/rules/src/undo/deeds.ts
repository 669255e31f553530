// What an act is called, by its command's type, or else by that type's family.
const DEEDS: Record<string, string> = {
  'story.tell': 'a passage',
  'island.landfall': 'the landfall',
  'oracle.accept': 'the landfall',
  'crew.fill': 'the ready-made crew',
  'crew.set-sail': 'setting sail',
  'conflict.declare': 'a declaration',
  'conflict.ready': 'saying ready',
  'conflict.propose': 'a proposed die',
  'conflict.help': 'an offer of help',
  'conflict.spend': 'spending fate',
  'conflict.narrate': 'the narration',
  'conflict.twist': 'the twist',
  'conflict.suggest-twist': 'a suggested twist',
  'conflict.void': 'calling off a conflict',
  'figure.add': 'a figure’s entrance',
  'reckoning.call': 'the call for the reckoning',
  'reckoning.pledge': 'a pledge',
  'reckoning.settle': 'the reckoning',
  'ending.choose': 'the choice of ending',
  'ending.add-epilogue': 'a passage of the epilogue',
  character: 'a change of cast',
  chart: 'a change to the chart',
  combat: 'a move in the fight',
  conflict: 'a move in the conflict',
  crew: 'a change to the crew',
  death: 'an invocation',
  figure: 'a change of figures',
  hold: 'a move in the hold',
  reckoning: 'a move in the reckoning',
  sheet: 'a change to a sheet',
  thread: 'a change to the threads',
  voyage: 'a change of settings',
};

export function deedOf(type: string): string {
  return DEEDS[type] ?? DEEDS[type.split('.')[0] ?? ''] ?? 'a move';
}
