FROM node:24-bookworm-slim AS build
# better-sqlite3 is compiled where it has no ready-made binary.
RUN apt-get update && apt-get install --yes --no-install-recommends g++ make python3
WORKDIR /opt/nomicbot
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund && npm rebuild better-sqlite3
COPY tsconfig.json ./
COPY scripts/build.js scripts/bundle.js scripts/
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
ENV NODE_ENV=production
WORKDIR /opt/nomicbot
COPY --from=build /opt/nomicbot/node_modules node_modules
COPY --from=build /opt/nomicbot/dist dist
COPY package.json LICENSE ./
COPY config config
COPY migrations migrations
RUN ln -s /opt/nomicbot/dist/cli/main.js /usr/local/bin/nomicbot && install -d -o node -g node -m 700 /data

USER node
# The config, the database and any tokens.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --timeout=30s --start-period=2m CMD ["nomicbot", "status", "--health"]
ENTRYPOINT ["nomicbot"]
CMD ["run"]
