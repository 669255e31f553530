import { expect } from 'vitest';

const isCoded = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && 'code' in value && ('text' in value || 'reason' in value);

/**
 * An expectation may give a message, or a refusal, by its English alone. One that names a `code` is compared whole.
 */
expect.addEqualityTesters([
  function byEnglish(actual, expected, testers) {
    if (!isCoded(actual) || isCoded(expected)) return undefined;
    if (typeof expected === 'string') return actual.text === expected;
    const { code: _code, values: _values, ...english } = actual;
    return typeof expected === 'object' && expected && !('code' in expected) && !('values' in expected)
      ? this.equals(english, expected, testers)
      : undefined;
  },
]);
