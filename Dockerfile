FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
COPY --from=build /tmp/wine-dark-sea-*.tgz /tmp/
RUN npm install --global /tmp/wine-dark-sea-*.tgz \
  && npm cache clean --force \
  && install --directory --owner node --group node /data
USER node
ENV WDS_HOST=0.0.0.0 WDS_PORT=3000 WDS_DATA=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.WDS_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["wine-dark-sea"]
