import {
  BASE_DICE,
  basicsOf,
  type FigureSheet,
  figuresOf,
  STATUS_NAMES,
  STATUSES,
  styled,
} from '@wine-dark-sea/rules/core';
import { addFigure, fitted, recallFigure } from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import { closeOverlay, useDraft, useRuleContext } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { Fold } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { BLANK_EPITHET, EpithetFields, filledIn, traitsOf } from '../../widgets/crew/Epithet';
import { FigureFields } from '../crew/FigureFields';

const BLANK: FigureSheet = { name: '', status: 'hero', epithets: [BLANK_EPITHET] };

function OwnFigure() {
  const { table } = useRuleContext();
  const [sheet, setSheet] = useDraft('figure', BLANK);
  const [epithet = BLANK_EPITHET] = sheet.epithets;
  const begun = epithet.words.trim() || filledIn(table, epithet).traits.length > 0;
  return (
    <CommandForm
      rule={addFigure}
      args={{ sheet: { ...sheet, epithets: begun ? [filledIn(table, epithet)] : [] } }}
      drafts={['figure']}
      submit={t('Bring them on')}
      onDone={closeOverlay}
    >
      <FigureFields sheet={sheet} onChange={setSheet} />
      <Fold title={t('An epithet, if you like')}>
        <EpithetFields
          name={sheet.name}
          example={t('wax-crowned')}
          epithet={epithet}
          onChange={(next) => setSheet({ ...sheet, epithets: [next] })}
        />
      </Fold>
    </CommandForm>
  );
}

/** Every way to bring on a figure: an earlier one, a ready one, or the GM's own. */
function ReadyFigures() {
  const { table } = useRuleContext();
  const figures = figuresOf(table);
  const earlier = figures.filter(({ present, lost }) => !present && !lost);
  const unmet = basicsOf(table)
    .figures.filter(({ name }) => !figures.some((figure) => figure.name === name))
    .map((sheet) => ({
      ...sheet,
      epithets: sheet.epithets.map((epithet) => fitted(table, epithet)),
    }));
  return (
    <>
      {earlier.length > 0 && (
        <div className="row">
          <h3 className="rubric">{t('Met before')}</h3>
          {earlier.map(({ id, name }) => (
            <CommandButton key={id} rule={recallFigure} args={{ character: id }} look="chip" onDone={closeOverlay}>
              {t('Recall {name}', { name })}
            </CommandButton>
          ))}
        </div>
      )}
      {STATUSES.filter((status) => unmet.some((sheet) => sheet.status === status)).map((status) => (
        <div key={status} className="stack" style={{ gap: 4 }}>
          <h3 className="rubric">
            {say(STATUS_NAMES[status])}{' '}
            <span className="muted" style={{ font: '0.85rem var(--control)', letterSpacing: 0, textTransform: 'none' }}>
              {t('acts with {active} dice, resists with {resisting}', {
                active: BASE_DICE[status].active,
                resisting: BASE_DICE[status].resisting,
              })}
            </span>
          </h3>
          <div className="row">
            {unmet
              .filter((sheet) => sheet.status === status)
              .map((sheet) => (
                <CommandButton
                  key={sheet.name}
                  rule={addFigure}
                  args={{ sheet }}
                  look="chip"
                  title={sheet.epithets
                    .map((epithet) => `${styled(sheet.name, epithet)}: ${traitsOf(epithet)}`)
                    .join('\n')}
                  onDone={closeOverlay}
                >
                  {sheet.name}
                </CommandButton>
              ))}
          </div>
        </div>
      ))}
      <h3 className="rubric">{t('Or one of your own')}</h3>
      <OwnFigure />
    </>
  );
}

export default function FiguresDialog() {
  return (
    <Dialog title={t('Bring on a figure')} onClose={closeOverlay}>
      <p className="muted">
        {t('A figure is anyone or anything that can stand in the way: a queen, a beast, a god, a storm.')}
      </p>
      <ReadyFigures />
    </Dialog>
  );
}
