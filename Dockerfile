# The server and the site. Their settings come from the environment: see docs/deploying.md.
FROM node:22-slim AS build
# Forge does not start without these certificates, even when it needs no network.
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates
WORKDIR /source
COPY . .
# WalletConnect's code has its own licence, and is built in only if this is set.
ARG WALLETCONNECT_PROJECT_ID
RUN npm run build && npm pack --ignore-scripts --user-agent=pnpm --pack-destination /

FROM node:22-slim
RUN --mount=from=build,target=/build npm install --global --ignore-scripts /build/blokaz-*.tgz
USER node
EXPOSE 8787
CMD ["blokaz", "serve", "--host", "0.0.0.0"]
