import { bookOf } from '@wine-dark-sea/rules/book';
import { editorOnly } from '@wine-dark-sea/rules/features';
import { useMemo, useState } from 'react';
import { t } from '../../platform/language';
import { closeOverlay, useIsPlayer, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { FrontMatter } from './FrontMatter';
import { Reader } from './Reader';
import { Revise } from './Revise';
import { useVoyage } from './story';
import { Waiting } from './Waiting';

export default function Epic({ island, searching }: { island?: string; searching?: boolean }) {
  const { voyage, waiting } = useVoyage();
  const book = useMemo(() => voyage && bookOf(voyage.table, voyage.story, { cuts: true }), [voyage]);
  const [isPlayer, isEditor] = [useIsPlayer(), editorOnly(useRuleContext()) === null];
  const [editing, setEditing] = useState(false);
  const [fronting, setFronting] = useState(false);
  const tools = isPlayer && (
    <>
      <Button onClick={() => setFronting(true)}>{t('Title, cover and link')}</Button>
      {isEditor && (
        <Button aria-pressed={editing} onClick={() => setEditing(!editing)}>
          {t('Cut or reword')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t('The epic')} onClose={closeOverlay} full>
      {book ? (
        <Reader
          bound={book}
          island={island}
          searching={searching}
          tools={tools}
          under={editing && isEditor ? (block) => <Revise block={block} /> : undefined}
        />
      ) : (
        <Waiting>{waiting}</Waiting>
      )}
      {fronting && <FrontMatter onClose={() => setFronting(false)} />}
    </Dialog>
  );
}
