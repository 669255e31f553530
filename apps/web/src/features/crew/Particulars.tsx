import type { Figure, Mariner, Rule } from '@wine-dark-sea/rules/core';
import {
  checkRule,
  dismissFigure,
  forgetFigure,
  recallFigure,
  removeMariner,
  reviseFigure,
  reviseMariner,
} from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { t } from '../../platform/language';
import { closeOverlay, useDraft, useRuleContext } from '../../session';
import { Button } from '../../ui/Button';
import { Cancel } from '../../widgets/commands/Cancel';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import { FigureFields } from './FigureFields';
import { MarinerFields } from './MarinerForm';

type EditorProps<Args extends object> = {
  rule: Rule<Args>;
  now: Args & { character: string };
  fields(draft: Args, onChange: (draft: Args) => void): ReactNode;
  children: ReactNode;
};

function Editor<Args extends object>({ rule, now, fields, children }: EditorProps<Args>) {
  const ctx = useRuleContext();
  const key = `particulars:${now.character}`;
  const [draft, setDraft] = useDraft<Args | null>(key, null);
  if (checkRule(ctx, rule, now)) return null;
  if (draft) {
    return (
      <CommandForm
        rule={rule}
        args={draft}
        drafts={[key]}
        submit={t('Save')}
        beside={<Cancel draft={draft} saved={now} onClick={() => setDraft(null)} />}
      >
        {fields(draft, setDraft)}
      </CommandForm>
    );
  }
  return (
    <div className="row">
      <Button onClick={() => setDraft(now)}>{t('Edit the details')}</Button>
      {children}
    </div>
  );
}

const SHEET_GOES = t('The sheet goes, and any portrait with it. You can take that back until someone else acts.');

export function EditMariner({ mariner: { id, name, profession, gender, life } }: { mariner: Mariner }) {
  return (
    <Editor
      rule={reviseMariner}
      now={{ character: id, name, profession, gender, life }}
      fields={(draft, onChange) => <MarinerFields sheet={draft} onChange={onChange} />}
    >
      <CommandButton
        rule={removeMariner}
        args={{ character: id }}
        ifAllowed
        onDone={closeOverlay}
        confirm={{ question: t('Remove {name}?', { name }), warning: SHEET_GOES, yes: t('Remove the mariner') }}
      >
        {t('Remove from the crew')}
      </CommandButton>
    </Editor>
  );
}

export function EditFigure({ figure: { id, name, status, present, lost } }: { figure: Figure }) {
  const args = { character: id };
  return (
    <Editor
      rule={reviseFigure}
      now={{ ...args, name, status }}
      fields={(draft, onChange) => <FigureFields sheet={draft} onChange={onChange} />}
    >
      <CommandButton rule={present ? dismissFigure : recallFigure} args={args} onDone={closeOverlay}>
        {present ? t('Leave the scene') : lost ? t('Recall from the dead') : t('Recall')}
      </CommandButton>
      <CommandButton
        rule={forgetFigure}
        args={args}
        ifAllowed
        onDone={closeOverlay}
        confirm={{
          question: t('Forget {name}?', { name }),
          warning: t('{warning} The chronicle stays.', { warning: SHEET_GOES }),
          yes: t('Forget'),
        }}
      >
        {t('Forget')}
      </CommandButton>
    </Editor>
  );
}
