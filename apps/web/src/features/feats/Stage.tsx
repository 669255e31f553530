import { contestOf, phraseOf } from '@wine-dark-sea/rules/core';
import {
  aimsOf,
  blowOf,
  dueOf,
  type Entrant,
  edgesSaid,
  endFeat,
  FEATS,
  type Feat,
  nameOfFeat,
  prospectOf,
  rollFeat,
  shapeIdOf,
  shapeOf,
  stillIn,
  stopFeat,
} from '@wine-dark-sea/rules/feats';
import { movesOf } from '@wine-dark-sea/rules/features';
import { asWritten, say, t } from '../../platform/language';
import { useDraft, useRuleContext } from '../../session';
import { Choice } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { Workings } from '../../widgets/dice/Deed';
import { RuleLink } from '../../widgets/reference/Reference';
import { LeaveToFates } from '../../widgets/seats/LeaveToFates';
import { Step } from '../../widgets/stage/Step';
import { OpenInvocations } from '../chronicle/Invocations';
import { Closing, DeathsDoor, Failure } from './Aftermath';
import { Blow } from './Blow';
import { Card } from './Card';
import css from './feats.module.css';
import { FeatPicture as Picture } from './Scenes';

/** The latest dice and their outcome, for those who cannot see them land. */
function announcement({ latest, entrants, remarks, verdict }: Feat): string {
  const workings = entrants.find(({ character }) => character === latest.by)?.workings ?? [];
  const titles = [...new Set([say(latest.title), say(verdict)])].filter(Boolean).map((title) => `${title}.`);
  return [...workings.map(phraseOf), ...titles, ...remarks.map(phraseOf)].map((part) => say(part)).join(' ');
}

function Turn({ feat, entrant, target }: { feat: Feat; entrant: Entrant; target: Entrant | undefined }) {
  const { table } = useRuleContext();
  const { verb, stop } = prospectOf(table, feat, entrant);
  const args = { contest: feat.contest, character: entrant.character, turn: entrant.turn };
  return (
    <>
      <CommandButton rule={rollFeat} args={{ ...args, target: target?.character ?? null }} look="gold">
        {say(verb)}
      </CommandButton>
      {stop && (
        <CommandButton rule={stopFeat} args={args} look="quiet">
          {say(stop)}
        </CommandButton>
      )}
    </>
  );
}

export default function Stage() {
  const ctx = useRuleContext();
  const { table } = ctx;
  const [aim, setAim] = useDraft('feat-target', '');
  const feat = table.feat.get('feat');
  const contest = contestOf(table);
  if (!feat || !contest) return null;

  const { terms, verdict, door } = feat;
  const due = dueOf(feat);
  const own = due.find(({ character }) => character === movesOf(ctx)[0]?.character);
  const striker = shapeIdOf(terms) === 'blows' && due[0]?.readied ? due[0] : undefined;
  const aims = striker ? aimsOf(feat, striker) : [];
  const target = aims.find(({ character }) => own && character === aim) ?? aims[0];
  const dying = feat.entrants.find(({ character }) => character === door?.character);
  const headline = dying ? t('{dying} is at Death’s Door', { dying: dying.name }) : (verdict ?? feat.latest.title);

  function footer(feat: Feat) {
    if (door) return <DeathsDoor feat={feat} />;
    if (verdict !== null) return <Closing feat={feat} />;
    return own && <Turn feat={feat} entrant={own} target={target} />;
  }

  return (
    <Step
      above={`${say(nameOfFeat(terms))} · ${say(shapeOf(terms).setting(terms))}`}
      title={contest.goal}
      announce={announcement(feat)}
      footer={footer(feat)}
    >
      <Picture feat={feat} gauges={contest.gauges} />
      <div className={`stack ${css.measure}`}>
        {headline ? (
          <h3 className={css.headline} data-decided={verdict !== null || door !== null} {...asWritten()}>
            {say(headline)}
          </h3>
        ) : (
          <p className="centred">{say(FEATS[terms.feat].line)}</p>
        )}
        {door && (
          <p className="muted centred">
            {t('That is death, unless a god is paid for an escape with a wound and 1 hit point.')}
          </p>
        )}
        {feat.remarks.length > 0 && (
          <div className="centred">
            <Workings workings={feat.remarks} />
          </div>
        )}
        {own && aims.length > 1 && (
          <Choice
            label={t('Target')}
            value={target?.character ?? ''}
            options={aims.map(({ character, name }) => ({ value: character, label: name }))}
            onChange={setAim}
          />
        )}
        {striker ? (
          <Blow
            title={t('If {striker} hits {target}', { striker: striker.name, target: target?.name ?? t('the mark') })}
            sum={blowOf(table, feat, striker, target)}
          />
        ) : (
          feat.blow && <Blow title={t('The last blow')} sum={feat.blow} />
        )}
        <div className={css.cards}>
          {feat.entrants.map((entrant) => (
            <Card key={entrant.character} feat={feat} entrant={entrant} />
          ))}
        </div>
        {stillIn(feat).some(edgesSaid) && (
          <p className="muted small centred">
            {t(
              'An advantage rerolls one failure, and a disadvantage one success. Each is spent as soon as it applies.',
            )}
          </p>
        )}
        {verdict === null && <LeaveToFates />}
        <OpenInvocations />
        <div>
          {feat.entrants.map((entrant) => (
            <Failure key={entrant.character} contest={feat.contest} entrant={entrant} />
          ))}
        </div>
        <div className="row centred">
          <RuleLink topic="Feats of the body">{t('How feats work')}</RuleLink>
          {verdict === null && (
            <CommandButton rule={endFeat} args={{ contest: feat.contest }} look="quiet" ifAllowed>
              {t('Call it off')}
            </CommandButton>
          )}
        </div>
      </div>
    </Step>
  );
}
