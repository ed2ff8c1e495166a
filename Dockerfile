FROM node:22-bookworm-slim AS node

# The full image has the C compiler that the engine needs. Node builds the page.
FROM python:3.11-bookworm AS build
COPY --from=node /usr/local /opt/node
ENV PATH=/opt/kaido/bin:$PATH:/opt/node/bin
COPY . /source
RUN python -m venv /opt/kaido \
    && /opt/kaido/bin/pip install --no-cache-dir "/source[postgresql]" \
    && /opt/kaido/bin/python -c "import kaido; assert kaido.COMPILED"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/kaido /opt/kaido
RUN useradd --uid 10001 kaido && install -d -o kaido -m 700 /data
ENV PATH=/opt/kaido/bin:$PATH KAIDO_DATABASE=/data/kaido.db
USER kaido
WORKDIR /data
VOLUME /data
EXPOSE 8018
HEALTHCHECK CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8018/healthz')"]
CMD ["kaido", "serve", "--host", "0.0.0.0", "--no-browser"]
