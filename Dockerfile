FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN node scripts/build.js cli web && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:22-slim
ENV NODE_ENV=production WENDBOOK_DATA=/data WENDBOOK_LOG=info
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build /app/node_modules node_modules
RUN ln -s /app/bin/wendbook.js /usr/local/bin/wendbook && chmod +x bin/wendbook.js && install -d -o node -g node /data
USER node
VOLUME /data
EXPOSE 4780
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4780/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["wendbook"]
CMD ["serve", "--host", "0.0.0.0", "--json"]
