import { type Island, islandOf, parse, subject } from '@wine-dark-sea/rules/core';
import { checkAdding, checkCharge, handoutsOf } from '@wine-dark-sea/rules/features';
import { useEffect, useState } from 'react';
import { useDraft, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { Intake, Progress } from './Intake';
import { Handout } from './Picture';
import css from './pictures.module.css';
import { useUpload } from './uploads';

function Preview({ blob }: { blob: Blob }) {
  const [src, setSrc] = useState<string>();
  useEffect(() => {
    const url = URL.createObjectURL(blob);
    setSrc(url);
    return () => URL.revokeObjectURL(url);
  }, [blob]);
  return <img className={css.preview} src={src} alt="What the table will see" draggable={false} />;
}

function NewHandout({ island }: { island: Island }) {
  const ctx = useRuleContext();
  const [caption, setCaption] = useDraft(`caption:${island.id}`, '');
  const of = { type: 'handout', island: island.id, caption } as const;
  const { upload, prepare, send, discard } = useUpload(of);
  const blocked = checkAdding(ctx, of)?.reason ?? null;
  const unready =
    blocked ?? parse(subject, of).refusal?.reason ?? (upload?.blob ? null : 'There is no picture to show yet.');
  const intake = {
    invitation: `Drop it to show a picture of ${island.name}`,
    blocked,
    onFile: (file: File) => void prepare(file),
  };
  const theirs = !checkCharge(ctx, of);
  return (
    <div className={theirs ? 'row centred' : css.unplaced}>
      <Intake label="Handout" {...intake}>
        {theirs && 'Show a picture'}
      </Intake>
      {upload && (
        <Dialog title="Show a picture" onClose={discard}>
          {upload.blob && <Preview blob={upload.blob} />}
          <Progress upload={upload} />
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              if (!unready) void send().then((shown) => shown && setCaption(null));
            }}
          >
            <TextField
              label="Caption, if you like"
              example="The harbour at dawn"
              value={caption}
              onChange={setCaption}
            />
            <div className="row">
              <Button type="submit" look="gold" blocked={unready} aria-busy={upload.sent !== null}>
                {upload.blob && upload.problem ? 'Try again' : 'Show it to the table'}
              </Button>
              <Intake label="Another handout" {...intake}>
                Choose another
              </Intake>
            </div>
            <p className="muted small">{(upload.blob && unready) || 'Everyone will see it, spectators too.'}</p>
          </form>
        </Dialog>
      )}
    </div>
  );
}

/** This island's pictures, and the GM's way to add one. */
export default function Handouts() {
  const { table } = useRuleContext();
  const island = islandOf(table);
  if (!island) return null;
  const handouts = handoutsOf(table, island.id);
  return (
    <>
      {handouts.length > 0 && (
        <section className={css.handouts} aria-label="Pictures of the island">
          {handouts.map(({ id, caption }) => (
            <Handout key={id} picture={id} caption={caption} />
          ))}
        </section>
      )}
      <NewHandout island={island} />
    </>
  );
}
