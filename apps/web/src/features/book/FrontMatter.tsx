import { need, seatsOf } from '@wine-dark-sea/rules/core';
import { editionOf, nameEditor, precheck, setFrontMatter } from '@wine-dark-sea/rules/features';
import { rich, say, t } from '../../platform/language';
import { isLocal } from '../../platform/saved-seats';
import { session, useDraft, useRuleContext, useTableStore } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { Choice, TextField, Tick } from '../../ui/fields';
import { showToast } from '../../ui/Toast';
import { Frieze } from '../../widgets/art/Frieze';
import { friezeOf } from '../pictures/art';
import { Link } from '../seats/Invite';
import css from './epic.module.css';

const KEY = 'book:front';

function Cover() {
  const { table } = useRuleContext();
  const { cover } = editionOf(table);
  if (table.island.size === 0) return null;
  return (
    <fieldset className="stack">
      <legend>{t('Up to three friezes for the cover')}</legend>
      <div className={css.friezes}>
        {[...table.island.values()].map((island) => {
          const frieze = friezeOf(island, table.emblem.get(island.id)?.motif);
          const others = cover.filter(({ seed }) => seed !== frieze.seed);
          const choose = (on: boolean) =>
            void session().send(setFrontMatter, { cover: on ? [...others, frieze].slice(-3) : others });
          return (
            <div key={island.id}>
              <Frieze {...frieze} />
              <Tick checked={others.length < cover.length} onChange={choose}>
                <bdi>{island.name}</bdi>
              </Tick>
            </div>
          );
        })}
      </div>
    </fieldset>
  );
}

function Editor() {
  const { table, actor } = useRuleContext();
  const { keeper } = need(table, 'offices');
  const editor = table.seat.get(editionOf(table).editor ?? '') ?? need(table, 'seat', keeper);
  if (table.seat.size < 2) return null;
  if (actor !== keeper)
    return (
      <p className="muted">
        {rich('{editor} is the editor, and can cut or reword any paragraph.', { editor: <bdi>{editor.name}</bdi> })}
      </p>
    );
  return (
    <Choice
      label={t('The editor, who can cut or reword any paragraph')}
      value={editor.id}
      options={seatsOf(table).map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(seat) => void session().send(nameEditor, { seat })}
    />
  );
}

/** What the group chooses for its book. The words are kept as it closes. */
export function FrontMatter({ onClose }: { onClose(): void }) {
  const ctx = useRuleContext();
  const [draft, setDraft] = useDraft<{ title?: string; dedication?: string } | null>(KEY, null);
  const { title, dedication } = { ...editionOf(ctx.table), ...draft };
  const local = useTableStore(({ id }) => isLocal(id));
  const refusal = draft && say(precheck(ctx, setFrontMatter, draft));
  function close() {
    if (refusal) showToast(refusal);
    else if (draft) void session().send(setFrontMatter, draft, { drafts: [KEY] });
    onClose();
  }
  return (
    <Dialog title={t('Make it yours')} onClose={close}>
      <TextField label={t('The title')} value={title} onChange={(title) => setDraft({ ...draft, title })} />
      <TextField
        label={t('A dedication')}
        example={t('For those who stayed ashore')}
        value={dedication}
        onChange={(dedication) => setDraft({ ...draft, dedication })}
      />
      {refusal && <p className="warning">{refusal}</p>}
      <Cover />
      <Editor />
      {!local && <Link link="book" />}
    </Dialog>
  );
}
