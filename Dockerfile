FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/na-moskvu UV_PYTHON_DOWNLOADS=never UV_NO_CACHE=1
WORKDIR /source
# The dependencies first, so that a change to the code doesn't fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --extra postgres --no-install-project
COPY README.md LICENSE ./
COPY na_moskvu na_moskvu
RUN uv sync --locked --no-dev --extra postgres --no-editable

FROM python:3.11-slim
RUN useradd --uid 1941 --user-group --home-dir /app na-moskvu \
    && install -d -o na-moskvu -g na-moskvu -m 700 /app/data
COPY --from=build /opt/na-moskvu /opt/na-moskvu
ENV PATH=/opt/na-moskvu/bin:$PATH HTTP_HOST=0.0.0.0 HTTP_PORT=8080
USER 1941:1941
WORKDIR /app
VOLUME /app/data
EXPOSE 8080
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['HTTP_PORT']), timeout=10); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["na-moskvu"]
