import { tell } from '@wine-dark-sea/rules/chronicle/telling';
import { checkRule, foresee } from '@wine-dark-sea/rules/table/checking';
import { Button } from '../look/Button';
import { ProseField } from '../look/fields';
import { send } from '../table/connection';
import { useDraft } from '../table/drafts';
import { sceneOf, useTableStore } from '../table/store';
import css from './chronicle.module.css';

/** The box empties at once, so that the next line can follow on a slow link. A line that is refused comes back to it. */
export function Composer({ onTold }: { onTold(): void }) {
  const [text, setText] = useDraft('story', '');
  const mayTell = useTableStore((state) => !checkRule(sceneOf(state), tell, { text }));
  const blocked = useTableStore((state) => foresee(sceneOf(state), tell, { text })?.reason);
  if (!mayTell) return null;
  return (
    <form
      className={css.composer}
      onSubmit={(event) => {
        event.preventDefault();
        if (blocked) return;
        void send(tell.type, { text });
        setText(null);
        onTold();
      }}
    >
      <ProseField
        label="Add to the story"
        unlabelled
        brief
        enterSends
        example="Add to the story…"
        value={text}
        onChange={setText}
      />
      <Button type="submit" blocked={blocked}>
        Add
      </Button>
      {blocked && text.trim() && (
        <p role="alert" className="warning small" style={{ gridColumn: '1 / -1' }}>
          {blocked}
        </p>
      )}
    </form>
  );
}
