import type { Plan } from '@wine-dark-sea/rules/core';

function sheet(name: string, status: 'mortal' | 'hero') {
  return { name, status, epithets: [{ words: 'of the long net', place: 'after' as const, traits: [] }] };
}

/** Each text says where it stands, such as "danger act won". */
function trial(kind: string) {
  const way = (way: string, who = '') => ({
    label: `${kind} ${way}${who}`,
    won: `${kind} ${way} won`,
    half: `${kind} ${way} half`,
    lost: `${kind} ${way} lost`,
  });
  return {
    goal: `${kind} goal`,
    note: `${kind} note`,
    mark: `${kind} mark`,
    act: way('act'),
    resist: way('resist'),
    send: way('send', ' {mariner}'),
    yield: { label: `${kind} yield`, lost: `${kind} yield lost` },
  };
}

/** An island with every part. The Fisher, a hero, poses the danger and the moment, and the Cook, a hero too, the temptation. */
export function sampleIsland(name = 'Noon', changes: Partial<Plan> = {}): Plan & { source: string } {
  return {
    name,
    pitch: 'the pitch',
    sign: 'the sign',
    text: 'the sight',
    question: 'the question',
    secret: 'the secret',
    secretAfter: 'temptation',
    inhabitants: [{ ...sheet('The Fisher', 'hero'), wants: 'the want' }, sheet('The Cook', 'hero')],
    danger: { by: 0, ...trial('danger'), serves: [{ motivation: 'sunset', words: 'the advance' }] },
    temptation: { by: 1, ...trial('temptation') },
    moment: { by: 0, stakes: 'harm', ...trial('moment'), note: 'moment note {mariner}' },
    ties: ['the first tie', 'the second tie'],
    reckoning: 'the reckoning',
    ends: { mortality: 'the death', wanderlust: 'the home' },
    follows: {
      type: 'enemy',
      words: 'the thread',
      after: 'danger',
      on: 'not-won',
      figure: sheet('The Fisher', 'hero'),
      stakes: 'harm',
      ...trial('return'),
    },
    ...changes,
    source: `test_${name.toLowerCase()}`,
  };
}
