# The server. Its settings come from the environment: see docs/deploying.md.
FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --ignore-scripts --pack-destination /

FROM node:22-slim
RUN --mount=from=build,target=/build npm install --global --ignore-scripts /build/blokaz-*.tgz
USER node
EXPOSE 8787
CMD ["blokaz", "serve", "--host", "0.0.0.0"]
