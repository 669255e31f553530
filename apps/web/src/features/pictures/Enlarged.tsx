import { nameOfSeat, type Picture } from '@wine-dark-sea/rules/core';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { rich, say, t } from '../../platform/language';
import { quoted, useRuleContext } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { Prose } from '../../widgets/story/Prose';
import css from './pictures.module.css';
import { Remove } from './Remove';

type Props = { picture: Picture; onClose(): void; children: ReactNode };

export default function Enlarged({ picture, onClose, children }: Props) {
  const { table } = useRuleContext();
  const handout = picture.of.type === 'handout' ? picture.of : null;
  const island = handout && table.island.get(handout.island ?? '');
  // Outside the chronicle, whose every change a screen reader announces.
  return createPortal(
    <Dialog title={island?.name ?? t('A picture')} onClose={onClose}>
      <div className={css.enlarged}>
        <div style={{ maxWidth: `calc(var(--tall) * ${picture.width / picture.height})` }}>{children}</div>
      </div>
      {handout?.caption && (
        <p className={css.caption}>
          <Prose text={handout.caption} />
        </p>
      )}
      <div className="spread">
        <span className="muted small">
          {rich('Shown by {player}', { player: <bdi>{say(nameOfSeat(table, picture.by))}</bdi> })}
        </span>
        <Remove
          picture={picture.id}
          what="picture"
          name={handout?.caption ? say(quoted(handout.caption)) : t('This picture')}
        />
      </div>
    </Dialog>,
    document.body,
  );
}
