import { timedId } from '@wine-dark-sea/rules/core';

/** At least 128 random bits in base64url. Plain http has getRandomValues, but not randomUUID. */
export function newSecret(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export function newCommandId(): string {
  return timedId(Date.now(), newSecret(12));
}
