FROM python:3.12-slim

COPY pyproject.toml constraints.txt README.md /src/
COPY engine /src/engine
COPY render /src/render
COPY bot /src/bot
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && useradd --system --uid 10001 nar \
    && install --directory --owner nar --mode 0700 /data
COPY deploy/entrypoint.sh /usr/local/bin/entrypoint.sh

USER nar
WORKDIR /data
VOLUME /data
ENV NAR_DB=/data/nar.db
HEALTHCHECK --interval=1m --timeout=30s --start-period=2m CMD nar status || exit 1
ENTRYPOINT ["entrypoint.sh"]
CMD ["run"]
