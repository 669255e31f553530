import type { Character } from '@wine-dark-sea/rules/core';
import { checkAdding, checkCharge, portraitOf } from '@wine-dark-sea/rules/features';
import { type ReactNode, useState } from 'react';
import { say, t } from '../../platform/language';
import { show, useIsPlayer, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Question } from '../../ui/Dialog';
import { Avatar } from './Avatar';
import { Intake, Progress } from './Intake';
import { Picture } from './Picture';
import css from './pictures.module.css';
import { Remove } from './Remove';
import { useUpload } from './uploads';

/** The head of a sheet: the portrait, the ways to change it, and `children` beside it. */
export function Portrait({ character, children }: { character: Character; children: ReactNode }) {
  const ctx = useRuleContext();
  const of = { type: 'portrait', character: character.id } as const;
  const { upload, prepare, send, discard } = useUpload(of);
  const portrait = portraitOf(ctx.table, character.id);
  const theirs = useIsPlayer() && !checkCharge(ctx, of);
  const [replacement, setReplacement] = useState<File | null>(null);
  const take = (file: File) => void prepare(file).then((ready) => ready && send());
  return (
    <div className={css.portrait}>
      {!portrait && (
        <span className={css.emblem}>
          <Avatar character={character.id} />
        </span>
      )}
      {portrait && (
        <div className={css.likeness}>
          <Picture id={portrait} alt={t('Portrait of {name}', { name: character.name })} />
        </div>
      )}
      <div className="stack">
        {children}
        <div className={`row ${css.choices}`}>
          {theirs && !portrait && (
            <Button look="quiet" onClick={() => show({ kind: 'emblem', subject: character.id })}>
              {t('Pick another emblem')}
            </Button>
          )}
          <Intake
            label={t('Portrait')}
            invitation={t('Drop it to make it the portrait of {name}', { name: character.name })}
            blocked={say(checkAdding(ctx, of))}
            onFile={portrait ? setReplacement : take}
          >
            {theirs && (portrait ? t('Change the portrait') : t('Add a portrait'))}
          </Intake>
          {theirs && !portrait && <span className={css.hint}>{t('or drop or paste one here')}</span>}
          {portrait && (
            <Remove picture={portrait} what="portrait" name={t('The portrait of {name}', { name: character.name })} />
          )}
        </div>
        {replacement && (
          <Question
            question={t('Replace the portrait of {name}?', { name: character.name })}
            warning={t('The present one is deleted for everyone, and undo does not bring it back.')}
            yes={t('Replace it')}
            onConfirm={() => take(replacement)}
            onClose={() => setReplacement(null)}
          />
        )}
        {upload && <Progress upload={upload} />}
        {upload?.problem && (
          <div className="row">
            {upload.blob && <Button onClick={() => void send()}>{t('Try again')}</Button>}
            <Button onClick={discard}>{t('Never mind')}</Button>
          </div>
        )}
      </div>
    </div>
  );
}
