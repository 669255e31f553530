import { figuresOf } from '@wine-dark-sea/rules/crew/characters';
import { isGm } from '@wine-dark-sea/rules/seats/seats';
import { during } from '@wine-dark-sea/rules/voyage/phases';
import { CharacterLine, Panel } from '../crew/Roster';
import { Button } from '../look/Button';
import { Fold } from '../look/fields';
import { show } from '../table/screen';
import { useScene } from '../table/store';

export function FiguresPanel() {
  const scene = useScene();
  const figures = figuresOf(scene.table);
  const ashore = !during(scene, 'island');
  if (!ashore && figures.length === 0) return null;
  const lines = (present: boolean) =>
    figures
      .filter((figure) => figure.present === present)
      .map((figure) => <CharacterLine key={figure.id} character={figure} />);
  const add = isGm(scene) && ashore && (
    <Button look="quiet" aria-label="Add a figure" onClick={() => show({ kind: 'figures' })}>
      Add
    </Button>
  );
  return (
    <Panel title="Figures" action={add}>
      {figures.length === 0 && <p className="muted small">Nobody has shown themselves yet.</p>}
      {lines(true)}
      {figures.some(({ present }) => !present) && <Fold title="Met before">{lines(false)}</Fold>}
    </Panel>
  );
}
