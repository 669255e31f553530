import { isGm } from '@wine-dark-sea/rules/core';
import {
  addInjury,
  equipmentDie,
  type Hurt,
  lookUp,
  mayWriteSheet,
  QUALITY_NAMES,
  type Repertoire,
  STANCES,
  sheetOf,
  writeSheet,
} from '@wine-dark-sea/rules/war-of-words';
import { say, t } from '../../platform/language';
import { useDraft, useIsPlayer, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Fold } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { Injuries, InjuryFields } from './Injuries';
import { SheetFields } from './SheetFields';
import { Sign } from './Sign';
import { WordList } from './WordList';
import css from './words.module.css';

function Summary({ sheet }: { sheet: Repertoire }) {
  const { table } = useRuleContext();
  const wordsIn = (stance: string | null) => [
    ...sheet.verbs
      .filter((word) => lookUp(table, 'verb', word)?.stance === stance)
      .map((word) => (word === sheet.specialty ? t('{word} (specialty)', { word }) : word)),
    ...sheet.adverbs.filter((word) => lookUp(table, 'adverb', word)?.stance === stance),
  ];
  const equipment = sheet.equipment.map((item) => {
    const sides = equipmentDie({ ...item, misused: false });
    return item.damaged
      ? sides
        ? t('{item} ({quality}, damaged: d{sides})', { item: item.name, quality: QUALITY_NAMES[item.quality], sides })
        : t('{item} ({quality}, damaged: no die)', { item: item.name, quality: QUALITY_NAMES[item.quality] })
      : sides
        ? t('{item} ({quality}: d{sides})', { item: item.name, quality: QUALITY_NAMES[item.quality], sides })
        : t('{item} ({quality}: no die)', { item: item.name, quality: QUALITY_NAMES[item.quality] });
  });
  const rest = {
    [t('General')]: wordsIn(null),
    [t('Equipment')]: equipment,
    [t('Relationships')]: sheet.relationships,
  };
  return (
    <dl className={css.list}>
      {STANCES.map((stance) => (
        <div key={stance}>
          <dt>
            <Sign stance={stance} />
          </dt>
          <dd>
            {[t('{actions} actions', { actions: sheet.actions[stance] }), wordsIn(stance).join(', ')]
              .filter(Boolean)
              .join(' · ')}
          </dd>
        </div>
      ))}
      {Object.entries(rest)
        .filter(([, items]) => items.length)
        .map(([title, items]) => (
          <div key={title}>
            <dt className="muted">{title}</dt>
            <dd>{items.join(', ')}</dd>
          </div>
        ))}
    </dl>
  );
}

export default function Sheet({ character }: { character: string }) {
  const ctx = useRuleContext();
  const player = useIsPlayer();
  const [sheetKey, injuryKey] = [`word-sheet-${character}`, `injury-${character}`];
  const [edited, setEdited] = useDraft<Repertoire | null>(sheetKey, null);
  const [injury, setInjury] = useDraft<Hurt>(injuryKey, { words: '', hinders: 'fire' });
  const { kind: _kind, id: _id, injuries: _injuries, ...sheet } = sheetOf(ctx.table, character);
  const made = ctx.table.wordSheet.has(character);
  return (
    <div className="stack">
      {edited ? (
        <CommandForm
          rule={writeSheet}
          args={{ character, sheet: edited }}
          drafts={[sheetKey]}
          submit={t('Save the sheet')}
          beside={<Button onClick={() => setEdited(null)}>{t('Discard changes')}</Button>}
        >
          <SheetFields sheet={edited} onChange={setEdited} />
        </CommandForm>
      ) : (
        <>
          {!made && <p className="muted small">{t('This ready-made sheet is theirs unless it is changed.')}</p>}
          <Summary sheet={sheet} />
          {player && (
            <div className="row">
              {!made && (
                <CommandButton rule={writeSheet} args={{ character, sheet }} ifAllowed>
                  {t('Keep this sheet')}
                </CommandButton>
              )}
              <Button blocked={say(mayWriteSheet(ctx, character))} onClick={() => setEdited(sheet)}>
                {t('Edit the sheet')}
              </Button>
            </div>
          )}
        </>
      )}
      <Injuries characters={[character]} />
      <div>
        {isGm(ctx) && (
          <Fold title={t('Record an injury')}>
            <CommandForm rule={addInjury} args={{ character, injury }} drafts={[injuryKey]} submit={t('Record it')}>
              <InjuryFields injury={injury} onChange={setInjury} />
            </CommandForm>
          </Fold>
        )}
        <WordList />
      </div>
    </div>
  );
}
