import { all, castOf, type RuleContext } from '@wine-dark-sea/rules/core';
import {
  ABILITIES,
  aimsOf,
  armoursOf,
  FEAT_IDS,
  FEATS,
  type Feat,
  SKILLS,
  sidesOf,
  type Terms,
  USUAL_TERMS,
  weaponsOf,
} from '@wine-dark-sea/rules/feats';
import { type Choice, type Move, move } from './chooser';

export const FEATS_WEIGHTS: Record<string, number> = {
  'feat.begin': 5,
  'feat.roll': 200,
  'feat.guard': 12,
  'feat.face-death': 200,
  'feat.mark-failure': 6,
  'feat.end': 30,
  'feat.make-sheet': 1,
  'feat.add-gear': 1,
  'feat.remove-gear': 1,
};

function beginning({ table }: RuleContext, { one, pick, flip }: Choice): Move {
  // Death’s Door is reached only by blows and falls, which would otherwise be few.
  const feat = (flip() ? one(FEAT_IDS) : one(['wield', 'wield', 'fall'] as const)) ?? 'race';
  const terms: Terms = {
    ...USUAL_TERMS,
    feat,
    manner: one(['alone', 'race', 'pursuit'] as const) ?? 'alone',
    water: one(['calm', 'stages', 'strength'] as const) ?? 'calm',
    cover: one(['still', 'moving', 'covered'] as const) ?? 'moving',
    score: one(ABILITIES) ?? 'body',
    difficulty: 1 + pick(6),
    rating: 1 + pick(13),
    gap: pick(20),
    rounds: 1 + pick(3),
    running: flip(),
    mutual: pick(4) > 0,
    mounted: pick(4) === 0,
    keepEdges: flip(),
  };
  const cast = castOf(table);
  const first = pick(cast.length);
  const entrants = [...cast.slice(first), ...cast.slice(0, first)]
    .slice(0, feat === 'stalk' ? 2 : 2 + pick(2))
    .map(({ id }, place) => ({
      character: id,
      foe: place === 0 && sidesOf(terms) !== null,
      advantages: pick(3),
      disadvantages: pick(2),
      mount: 1 + pick(24),
    }));
  return move('feat.begin', { goal: FEATS[feat].example.text, terms, entrants, method: flip() ? 'rolled' : 'status' });
}

function playing(feat: Feat, { one, pick }: Choice): Move[] {
  const { contest } = feat;
  return [
    move('feat.end', { contest }),
    ...feat.entrants.flatMap((entrant) => {
      const { character, turn } = entrant;
      return [
        move('feat.roll', { contest, character, turn, target: one(aimsOf(feat, entrant))?.character ?? null }),
        move('feat.stop', { contest, character, turn }),
        move('feat.guard', { contest, character, turn, knit: pick(4) }),
        move('feat.face-death', { contest, character, cheats: true }),
        move('feat.face-death', { contest, character, cheats: false }),
        move('feat.mark-failure', { contest, character, words: 'winded' }),
      ];
    }),
  ];
}

export function featsMoves(ctx: RuleContext, choice: Choice): Move[] {
  const { table } = ctx;
  const { one, pick, flip, idOf, player } = choice;
  const feat = table.feat.get('feat');
  const changes = one([
    { [one(ABILITIES) ?? 'wit']: pick(7) },
    { hitPoints: 1 + pick(3) },
    { skills: SKILLS.filter(flip) },
    { weapon: idOf(weaponsOf(table)), armour: [idOf(armoursOf(table))] },
  ]);
  const name = `relic ${pick(50)}`;
  const piece = flip()
    ? { type: 'weapon', name, damage: pick(9), strength: pick(7) }
    : { type: 'armour', name, rating: 1 + pick(3) };
  return [
    move('feat.make-sheet', { character: player(), method: flip() ? 'rolled' : 'status', again: flip() }),
    move('feat.revise-sheet', { character: idOf(all(table, 'bodySheet')), changes }),
    move('feat.add-gear', { piece }),
    move('feat.remove-gear', { gear: idOf(all(table, 'gear')) }),
    ...(feat ? playing(feat, choice) : [beginning(ctx, choice)]),
  ];
}
