import { islandOf, parse, subject } from '@wine-dark-sea/rules/core';
import { checkAdding, checkCharge } from '@wine-dark-sea/rules/features';
import { useEffect, useState } from 'react';
import { say, t } from '../../platform/language';
import { useDraft, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { Glyph } from '../../ui/Glyph';
import { Intake, Progress } from './Intake';
import css from './pictures.module.css';
import { useUpload } from './uploads';

function Preview({ blob }: { blob: Blob }) {
  const [src, setSrc] = useState<string>();
  useEffect(() => {
    const url = URL.createObjectURL(blob);
    setSrc(url);
    return () => URL.revokeObjectURL(url);
  }, [blob]);
  return <img className={css.preview} src={src} alt={t('What the table will see')} draggable={false} />;
}

/** The GM's way to show a picture, ashore or at sea. */
export default function NewHandout() {
  const ctx = useRuleContext();
  const island = islandOf(ctx.table)?.id;
  const [caption, setCaption] = useDraft('caption', '');
  const of = { type: 'handout', ...(island && { island }), caption } as const;
  const { upload, prepare, send, discard } = useUpload(of);
  const blocked = say(checkAdding(ctx, of));
  const unready =
    blocked ?? say(parse(subject, of).refusal) ?? (upload?.blob ? null : t('There is no picture to show yet.'));
  const intake = {
    invitation: t('Drop it to show it to the table'),
    blocked,
    onFile: (file: File) => void prepare(file),
  };
  const theirs = !checkCharge(ctx, of);
  return (
    <>
      <Intake label={t('Handout')} {...intake}>
        {theirs && <Glyph path="M3 4h16v14H3zM3 15l5-5 5 5 3-2 3 3M14 8h.1">{t('Show a picture')}</Glyph>}
      </Intake>
      {upload && (
        <Dialog title={t('Show a picture')} onClose={discard}>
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
              label={t('Caption, if you like')}
              example={t('The harbour at dawn')}
              value={caption}
              onChange={setCaption}
            />
            <div className="row">
              <Button type="submit" look="gold" blocked={unready} aria-busy={upload.sent !== null}>
                {upload.blob && upload.problem ? t('Try again') : t('Show it to the table')}
              </Button>
              <Intake label={t('Another handout')} {...intake}>
                {t('Choose another')}
              </Intake>
            </div>
            <p className="muted small">{(upload.blob && unready) || t('Everyone will see it, spectators too.')}</p>
          </form>
        </Dialog>
      )}
    </>
  );
}
