import { BadFile } from '@wine-dark-sea/protocol/files/faults';
import type { PackedPicture } from '@wine-dark-sea/protocol/files/write';
import type { Picture } from '@wine-dark-sea/rules/core';
import { type Message, msg, reasonOf } from '@wine-dark-sea/rules/core';
import type { ServerLimits } from '../../lib/limits';
import { measure, withoutMetadata } from '../pictures/raster';

/** A saved file's picture, held to what an upload is held to. */
export function unpackPicture({ id, base64 }: PackedPicture, claimed: Picture, limits: ServerLimits): Buffer {
  const unfit = (cause: Message) =>
    new BadFile(msg('picture-file-cannot', 'The picture “{id}” in that file cannot be used. {cause}', { id, cause }));
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length > limits.pictureKb * 1024)
    throw unfit(
      msg('takes-kb-server', 'It takes {count} kB, and this server allows {pictureKb}.', {
        count: Math.ceil(bytes.length / 1024),
        pictureKb: limits.pictureKb,
      }),
    );
  const { value, refusal } = measure(bytes);
  if (refusal) throw unfit(reasonOf(refusal));
  if (value.width !== claimed.width || value.height !== claimed.height)
    throw unfit(
      msg(
        'pixels-record-says',
        'It is {width} by {height} pixels, and its record says {claimedWidth} by {claimedHeight}.',
        {
          width: value.width,
          height: value.height,
          claimedWidth: claimed.width,
          claimedHeight: claimed.height,
        },
      ),
    );
  return withoutMetadata(bytes);
}
