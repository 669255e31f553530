import type { Character } from '@wine-dark-sea/rules/core';
import { msg } from '@wine-dark-sea/rules/core';
import { addVulnerability, checkRule, mendVulnerability } from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import { useDraft, useRuleContext } from '../../session';
import { TextField } from '../../ui/fields';
import { CommandButton, CommandForm } from '../../widgets/commands/CommandButton';
import css from '../../widgets/crew/crew.module.css';

export function Vulnerabilities({ character: { id, vulnerabilities } }: { character: Character }) {
  const ctx = useRuleContext();
  const key = `vulnerability:${id}`;
  const [words, setWords] = useDraft(key, '');
  return (
    <>
      <p className="muted small">
        {vulnerabilities.length
          ? t('Each takes a die from a related conflict, until the GM says it is mended.')
          : t('None.')}
      </p>
      {vulnerabilities.map((vulnerability) => (
        <div key={vulnerability.id} className={`spread ${css.item}`}>
          <bdi className="mortality">{vulnerability.words}</bdi>
          <CommandButton
            rule={mendVulnerability}
            args={{ character: id, vulnerability: vulnerability.id }}
            aria-label={t('Mend {words}', { words: vulnerability.words })}
            ifAllowed
          >
            {say(msg('mend-vulnerability', 'Mend'))}
          </CommandButton>
        </div>
      ))}
      {!checkRule(ctx, addVulnerability, { character: id, words }) && (
        <CommandForm rule={addVulnerability} args={{ character: id, words }} drafts={[key]} submit={t('Record it')}>
          <TextField label={t('New vulnerability')} example={t('a torn shoulder')} value={words} onChange={setWords} />
        </CommandForm>
      )}
    </>
  );
}
