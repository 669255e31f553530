import { need } from '@wine-dark-sea/rules/engine/table';
import { warOf } from '@wine-dark-sea/rules/features/war-of-words/war.queries';
import { useScene } from '../../session/store';

/** The war on the stage, and the ids that a command must quote to answer it. */
export function useWar() {
  const scene = useScene();
  const { table } = scene;
  const war = warOf(table);
  const { contest } = need(table, 'contest');
  return { scene, table, war, contest, step: { contest, step: war.step }, terms: { contest, terms: war.terms } };
}
