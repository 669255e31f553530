import { t } from '../../platform/language';
import { show, useScreen } from '../../session';
import { Button } from '../../ui/Button';
import { type Ping, showPing, usePings } from './pings';
import css from './pings.module.css';
import { clamp, type Point, project } from './projection';
import { inSight, onScreen, type View } from './view';

/** A ping that is out of sight shows at the nearest edge, with an arrow. With `onFollow`, pressing it goes there. */
export function PingMarks({ view, onFollow }: { view: View; onFollow?(point: Point): void }) {
  const { pings } = usePings();
  function follow(ping: Ping) {
    showPing(ping);
    onFollow?.(project(ping.spot));
  }
  return pings.map((ping) => {
    const [x, y] = onScreen(view, project(ping.spot));
    const seen = inSight(view, [x, y]);
    const margin = seen ? 0 : 22;
    const [left, top] = [clamp(x, margin, view.width - margin), clamp(y, margin, view.height - margin)];
    const name = <bdi>{ping.who}</bdi>;
    return (
      <div key={ping.id} className={css.ping} style={{ left, top }} data-seen={seen} data-east={left > view.width / 2}>
        <i style={{ rotate: `${Math.atan2(y - top, x - left)}rad` }} />
        {seen || !onFollow ? (
          <span>{name}</span>
        ) : (
          <button
            type="button"
            aria-label={t('Go to the ping from {who}', { who: ping.who })}
            onClick={() => follow(ping)}
          >
            <span>{name}</span>
          </button>
        )}
      </div>
    );
  });
}

/** Reads out each ping. */
export function PingCrier() {
  const latest = usePings(({ pings }) => pings.at(-1));
  return (
    <p className="unseen" aria-live="polite">
      {latest?.words}
    </p>
  );
}

/** Tells of a ping to someone who has no chart in sight. */
export function PingNotice() {
  const ping = usePings(({ pings }) => pings.findLast(({ own }) => !own));
  const covered = useScreen(({ overlay }) => overlay !== null);
  if (!ping || covered) return null;
  return (
    <aside className={css.notice} aria-label={t('Ping')}>
      <p>{ping.words}</p>
      <Button
        onClick={() => {
          showPing(ping);
          show({ kind: 'chart' });
        }}
      >
        {t('Look')}
      </Button>
    </aside>
  );
}
