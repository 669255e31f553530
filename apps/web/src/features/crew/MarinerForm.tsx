import type { MarinerSheet, Rule } from '@wine-dark-sea/rules/core';
import { checkRule, exampleMariner, fitted } from '@wine-dark-sea/rules/features';
import type { ReactNode } from 'react';
import { t } from '../../platform/language';
import { useDraft, useRuleContext } from '../../session';
import type { Look } from '../../ui/Button';
import { Fold, TextField } from '../../ui/fields';
import { CommandForm } from '../../widgets/commands/CommandButton';
import { BLANK_EPITHET, EpithetFields, filledIn } from '../../widgets/crew/Epithet';
import { Suggest } from '../../widgets/crew/Suggest';

type Particulars = Omit<MarinerSheet, 'epithet'>;

const BLANK: MarinerSheet = {
  name: '',
  profession: '',
  gender: '',
  life: '',
  epithet: { ...BLANK_EPITHET, place: 'after' },
};

type FieldsProps<T> = { sheet: T; onChange(sheet: NoInfer<T>): void; children?: ReactNode };

export function MarinerFields<T extends Particulars>({ sheet, onChange, children }: FieldsProps<T>) {
  const field = (key: keyof Particulars) => ({
    value: sheet[key],
    onChange: (value: string) => onChange({ ...sheet, [key]: value }),
  });
  return (
    <>
      <div className="columns" style={{ gridTemplateColumns: '1fr 1fr' }}>
        <TextField label={t('Mariner’s name')} example={t('Ianthe')} {...field('name')} />
        <TextField label={t('Profession')} example={t('pilot')} {...field('profession')} />
      </div>
      {children}
      <Fold title={t('Gender and life, if you like')}>
        <TextField label={t('Gender')} {...field('gender')} />
        <TextField
          label={t('Life')}
          example={t('Grew up on a lighthouse rock, and owes Odysseus a boat.')}
          {...field('life')}
        />
      </Fold>
    </>
  );
}

/** Shown only while the rule would let this player make one. */
export function MarinerForm({
  rule,
  submit,
  look,
}: {
  rule: Rule<{ sheet: MarinerSheet }>;
  submit: string;
  look?: Look;
}) {
  const ctx = useRuleContext();
  const [sheet, setSheet] = useDraft(rule.type, BLANK);
  const refusal = checkRule(ctx, rule, { sheet: BLANK });
  if (refusal) return null;
  return (
    <CommandForm
      rule={rule}
      args={{ sheet: { ...sheet, epithet: filledIn(ctx.table, sheet.epithet) } }}
      drafts={[rule.type]}
      submit={submit}
      look={look}
      beside={
        <Suggest
          example={exampleMariner}
          over={sheet}
          onPick={(example) => setSheet({ ...example, epithet: fitted(ctx.table, example.epithet) })}
        >
          {t('Suggest one')}
        </Suggest>
      }
    >
      <MarinerFields sheet={sheet} onChange={setSheet}>
        {(sheet.name.trim() !== '' || sheet.epithet.words !== '') && (
          <EpithetFields
            label={t('Mariner’s epithet')}
            name={sheet.name}
            example={t('the sleepless')}
            epithet={sheet.epithet}
            onChange={(epithet) => setSheet({ ...sheet, epithet })}
          />
        )}
      </MarinerFields>
    </CommandForm>
  );
}
