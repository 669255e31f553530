import { MOTIFS } from '@wine-dark-sea/rules/core';
import { chooseEmblem } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { closeOverlay, useRuleContext } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { nameOfMotif } from '../../widgets/art/choose-motif';
import { Emblem } from '../../widgets/art/Emblem';
import { CommandButton } from '../../widgets/commands/CommandButton';
import css from './pictures.module.css';

export default function EmblemDialog({ subject }: { subject: string }) {
  const { table } = useRuleContext();
  const { name = '' } = table.island.get(subject) ?? table.character.get(subject) ?? {};
  return (
    <Dialog title={t('A picture for {name}', { name })} onClose={closeOverlay}>
      <div className={css.motifs}>
        {MOTIFS.map((motif) => (
          <CommandButton
            key={motif}
            rule={chooseEmblem}
            args={{ subject, motif }}
            look="quiet"
            aria-pressed={table.emblem.get(subject)?.motif === motif}
            onDone={closeOverlay}
          >
            <Emblem motif={motif} size={56} />
            {nameOfMotif(motif)}
          </CommandButton>
        ))}
      </div>
    </Dialog>
  );
}
