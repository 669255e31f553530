import { t } from '../../platform/language';
import { useIsPlayer } from '../../session';
import { Boundary } from '../../ui/Boundary';
import { CrowdReactions } from './CrowdReactions';
import css from './crowd.module.css';
import { TakePart } from './TakePart';

/** The crowd at the table: its reactions at the story's foot, and for a spectator the means of taking part. */
export default function Crowd() {
  const isPlayer = useIsPlayer();
  return (
    <Boundary what={t('The crowd')}>
      <div className={css.foot}>
        <CrowdReactions />
      </div>
      {!isPlayer && <TakePart />}
    </Boundary>
  );
}
