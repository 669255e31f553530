import { OperatorError } from './operator-error';

/** `url` holds the password, so only `name` is ever shown. */
export type DatabaseAddress = { url: string; name: string };

export function isDatabaseAddress(text: string): boolean {
  return /postgres(ql)?:\/\//i.test(text);
}

export function addressFrom(text: string, flag = '--database-url'): DatabaseAddress {
  // With a user and a socket's folder, the address has no host, which a URL must have.
  const url = URL.parse(text.replace(/^(\w+:\/\/)[^/@]*@(?=\/)/, '$1'));
  // A bare / or # in a password can leave a valid URL, with the password's halves as its port and its path.
  if (!url || !/^postgres(ql)?:$/.test(url.protocol) || url.hash || `${url.pathname}${url.search}`.includes('@')) {
    throw new OperatorError(
      `${flag} must look like postgres://USER:PASSWORD@HOST:5432/DATABASE. In the password, write / as %2F, # as %23, ? as %3F and % as %25.`,
    );
  }
  const host = url.host || url.searchParams.get('host') || 'localhost';
  return { url: text, name: `the PostgreSQL database at ${host}${url.pathname}` };
}
