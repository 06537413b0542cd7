# From the repository's root: docker build -f deploy/Dockerfile -t doorkick .

FROM python:3.11-bookworm AS build
COPY . /source
RUN python -m venv /opt/doorkick \
    && /opt/doorkick/bin/pip install --no-cache-dir '/source[postgres]'
# Without a compiler the install would succeed, and run slowly.
RUN /opt/doorkick/bin/python -c "import doorkick; assert doorkick.COMPILED"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --create-home --home-dir /data doorkick
COPY --from=build /opt/doorkick /opt/doorkick
ENV PATH=/opt/doorkick/bin:$PATH \
    DOORKICK_HOST=0.0.0.0 \
    DOORKICK_PORT=7366 \
    DOORKICK_DB=/data/doorkick.db \
    DOORKICK_NO_BROWSER=1 \
    DOORKICK_LOG_FORMAT=json
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 7366
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["python", "-I", "-c", \
    "import http.client, os; site = http.client.HTTPConnection('127.0.0.1', int(os.environ['DOORKICK_PORT'])); site.request('GET', '/healthz'); raise SystemExit(site.getresponse().status != 200)"]
ENTRYPOINT ["doorkick"]
CMD ["serve"]
