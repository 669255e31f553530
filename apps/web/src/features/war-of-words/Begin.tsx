import { type Character, castOf } from '@wine-dark-sea/rules/core';
import { beginWar, MAX_BOXES, SIDES, type Side } from '@wine-dark-sea/rules/war-of-words';
import { t } from '../../platform/language';
import { useDraft, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Choice, TextField, Tick } from '../../ui/fields';
import { CommandForm } from '../../widgets/commands/CommandButton';
import { useBoxFor, useBoxWords } from '../../widgets/commands/story-box';
import { RuleLink } from '../../widgets/reference/Reference';
import css from './words.module.css';

type Camp = { aim: string; boxes: number };
type Plan = { weighed: boolean; placed: Record<string, Side | null>; camps: Record<Side, Camp> };

const CAMP = { aim: '', boxes: 8 };
const BLANK: Plan = { weighed: false, placed: {}, camps: { 0: CAMP, 1: CAMP } };
const TITLES = [t('First side'), t('Second side')] as const;
const AIMS = [t('Leave with a pilot'), t('Keep them until spring')] as const;
const BOXES = Array.from({ length: MAX_BOXES }, (_, at) => ({ value: String(at + 1), label: String(at + 1) }));

export default function Begin() {
  const { table } = useRuleContext();
  const [plan, setPlan] = useDraft('war', BLANK);
  const { text, drafts } = useBoxWords();
  useBoxFor(t('What is it about?'));
  const cast = castOf(table);
  const newest = cast.findLast(({ type }) => type === 'figure');
  function sideOf(character: Character): Side | null {
    const placed = Object.hasOwn(plan.placed, character.id) ? plan.placed[character.id] : undefined;
    if (placed !== undefined) return placed;
    if (character.type === 'odysseus') return 0;
    return character === newest ? 1 : null;
  }
  const camp = (side: Side) => ({
    ...plan.camps[side],
    characters: cast.filter((character) => sideOf(character) === side).map(({ id }) => id),
  });
  const change = (side: Side, fields: Partial<Camp>) =>
    setPlan({ ...plan, camps: { ...plan.camps, [side]: { ...plan.camps[side], ...fields } } });

  return (
    <CommandForm
      rule={beginWar}
      args={{ goal: text.replace(/\s+/g, ' '), sides: [camp(0), camp(1)], weighed: plan.weighed }}
      drafts={[...drafts, 'war', 'way']}
      submit={t('Begin the war of words')}
      look="gold"
      beside={<RuleLink topic="War of words">{t('How it works')}</RuleLink>}
    >
      <p className="muted small">
        {t(
          'For an assembly, a brawl or an escape. Each action is a sentence, and its words pick the dice. Anyone without a sheet is given one.',
        )}
      </p>
      <div className={css.camps}>
        {SIDES.map((side) => (
          <fieldset key={side} className="stack">
            <legend className="rubric">{TITLES[side]}</legend>
            <div className="row">
              {cast.map((character) => {
                const on = sideOf(character) === side;
                const placed = { ...plan.placed, [character.id]: on ? null : side };
                return (
                  <Button key={character.id} look="chip" aria-pressed={on} onClick={() => setPlan({ ...plan, placed })}>
                    <bdi>{character.name}</bdi>
                  </Button>
                );
              })}
            </div>
            <TextField
              label={t('Its goal (optional)')}
              example={AIMS[side]}
              value={plan.camps[side].aim}
              onChange={(aim) => change(side, { aim })}
            />
            <Choice
              label={t('Boxes to fill')}
              value={String(plan.camps[side].boxes)}
              options={BOXES}
              onChange={(boxes) => change(side, { boxes: Number(boxes) })}
            />
          </fieldset>
        ))}
      </div>
      <Tick checked={plan.weighed} onChange={(weighed) => setPlan({ ...plan, weighed })}>
        {t('Every sentence waits for my word before it is rolled')}
      </Tick>
    </CommandForm>
  );
}
