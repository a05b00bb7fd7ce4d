FROM python:3.11-slim

WORKDIR /opt/ginrummy
COPY pyproject.toml README.md ./
COPY src src
RUN python -m venv /opt/ginrummy/venv && /opt/ginrummy/venv/bin/pip install --no-cache-dir '.[postgres]'
RUN install -d -o nobody /var/lib/ginrummy

# These move the default database and the kernel cache. The database is not named, so a host that sets PORT, and may
# ignore the volume, must name it.
ENV XDG_DATA_HOME=/var/lib GINRUMMY_CACHE_DIR=/var/lib/ginrummy/cache GINRUMMY_HOST=0.0.0.0
ENV PATH=/opt/ginrummy/venv/bin:$PATH
VOLUME /var/lib/ginrummy
USER nobody
EXPOSE 8000
ENTRYPOINT ["ginrummy"]
CMD ["serve"]
