import { BadFile } from '@wine-dark-sea/protocol/files/faults';
import type { PackedPicture } from '@wine-dark-sea/protocol/files/write';
import type { Picture } from '@wine-dark-sea/rules/core';
import type { ServerLimits } from '../../lib/limits';
import { measure, withoutMetadata } from '../pictures/raster';

/** A saved file's picture, held to what an upload is held to. */
export function unpackPicture({ id, base64 }: PackedPicture, claimed: Picture, limits: ServerLimits): Buffer {
  const unfit = (cause: string) => new BadFile(`The picture “${id}” in that file cannot be used. ${cause}`);
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length > limits.pictureKb * 1024)
    throw unfit(`It takes ${Math.ceil(bytes.length / 1024)} kB, and this server allows ${limits.pictureKb}.`);
  const { value, refusal } = measure(bytes);
  if (refusal) throw unfit(refusal.reason);
  if (value.width !== claimed.width || value.height !== claimed.height)
    throw unfit(
      `It is ${value.width} by ${value.height} pixels, and its record says ${claimed.width} by ${claimed.height}.`,
    );
  return withoutMetadata(bytes);
}
