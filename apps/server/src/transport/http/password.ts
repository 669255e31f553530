import querystring from 'node:querystring';
import { PASSWORD_HEADER } from '@wine-dark-sea/protocol/http';
import { msg, reasonOf } from '@wine-dark-sea/rules/core';
import type { Request } from 'express';
import type { Context } from '../../config/context';
import { hashOf, sameSecret } from '../../env/system-env';
import { networkOf } from '../../lib/rates';
import { HttpError } from './requests';

/** Refuses to start a table without the host's password, if there is one. An address that has guessed too often waits. */
export async function needPassword(request: Request, { password, rates }: Context): Promise<void> {
  if (password === null) return;
  const given = querystring
    .unescape(request.get(PASSWORD_HEADER) ?? '')
    .trim()
    .normalize();
  if (!given)
    throw new HttpError(401, msg('password-needed', 'This server’s host asks for a password to start a table.'));
  const network = networkOf(request.ip);
  const limited = await rates.passwords(network);
  if (limited) throw new HttpError(429, reasonOf(limited));
  if (!sameSecret(hashOf('password', given), hashOf('password', password)))
    throw new HttpError(401, msg('password-wrong', 'That is not this server’s password.'));
  await rates.passwords.refund(network);
}
