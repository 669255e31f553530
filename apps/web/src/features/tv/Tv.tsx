import { inPort, islandOf, need, whereabouts } from '@wine-dark-sea/rules/core';
import { useEffect } from 'react';
import { asWritten, say, t } from '../../platform/language';
import { session, useTableStore } from '../../session';
import { progressOf } from '../../text/scores';
import { usePrompt } from '../../widgets/stage/usePrompt';
import { CrowdReactions } from '../crowd/CrowdReactions';
import { Canvas } from '../overlay/Canvas';
import { Cast } from '../overlay/Cast';
import { Contest } from '../overlay/Contest';
import { Fate } from '../overlay/Fate';
import { LatestStory } from '../overlay/LatestStory';
import { Route } from '../overlay/Route';
import { useShownTable } from '../overlay/shown-table';
import { useWatching } from '../overlay/useWatching';
import { IslandFrieze } from '../pictures/art';
import { Curtain } from './Curtain';
import { Port } from './Port';
import { SoundNote } from './SoundNote';
import css from './tv.module.css';
import { useAwake } from './useAwake';
import { useInvite } from './useInvite';

const FOR_A_SEAT = t('This link is for a seat, and a TV takes only the spectators’. Use Show on a TV, in the menu.');

function Voyage({ invite }: { invite: string | null }) {
  const table = useShownTable();
  const { name, phase } = need(table, 'voyage');
  return (
    <>
      <IslandFrieze island={islandOf(table)}>
        <div className={css.place}>
          <p>{progressOf(table)}</p>
          <h1 {...asWritten()}>{say(inPort(table) ? name || 'The Wine Dark Sea' : whereabouts(table))}</h1>
        </div>
      </IslandFrieze>
      <div className={css.stage}>
        {inPort(table) && <Port invite={invite} />}
        <div className={css.story}>
          <LatestStory besideConflict most={1.15} />
        </div>
        <Contest />
      </div>
      <div className={css.side}>
        <Fate />
        <div className={css.cast}>
          <Cast />
        </div>
        {phase === 'sea' && <Route width={300} />}
      </div>
      <p className={css.prompt}>
        {usePrompt().text} <CrowdReactions />
      </p>
    </>
  );
}

/** The big screen. It is a spectator, whoever opens it, and needs no touch afterwards. */
export function Tv({ table, secret }: { table: string; secret: string }) {
  const invite = useInvite(table, secret);
  const { ready, trouble } = useWatching(table, secret);
  const seated = useTableStore((state) => state.secret === secret && state.seat !== null);
  const lost = useTableStore((state) => state.link === 'lost');
  useAwake();
  useEffect(() => {
    if (seated) session().close();
  }, [seated]);
  return (
    <Canvas width={1066} height={600} className={css.tv}>
      {ready && !seated ? (
        <>
          <Curtain>
            <Voyage invite={invite} />
          </Curtain>
          <div role="status" className={css.corner}>
            {lost ? <strong className="mortality">{t('Reconnecting…')}</strong> : <SoundNote />}
          </div>
        </>
      ) : (
        <p role="status" className={css.notice}>
          {seated ? FOR_A_SEAT : (trouble ?? 'The Wine Dark Sea')}
        </p>
      )}
    </Canvas>
  );
}
