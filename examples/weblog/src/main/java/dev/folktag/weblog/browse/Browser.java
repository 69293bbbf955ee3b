package dev.folktag.weblog.browse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.folktag.classifiers.TagModel;
import dev.folktag.core.FolktagException;
import dev.folktag.weblog.store.Store;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.Handler;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The web server. It only reads, and its pages run no script. */
public final class Browser implements AutoCloseable {
  private static final String POLICY =
      "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none';"
          + " frame-ancestors 'none'";
  private static final Pattern LOOPBACK_NAME =
      Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[(::1|0:0:0:0:0:0:0:1)]");

  private final TemplateEngine templates =
      TemplateEngine.createPrecompiled(
          null, ContentType.Html, Browser.class.getClassLoader(), "dev.folktag.weblog.templates");
  private final Store store;
  private final InetAddress address;
  private final List<String> hostNames;
  private final Consumer<String> log;
  private final Snapshots snapshots;
  private final Javalin server;

  /**
   * Indexes the store and starts to serve it.
   *
   * @param address where to listen; port 0 is any that is free
   * @param hostNames further names to answer to on loopback, as behind a reverse proxy
   */
  public Browser(
      Store store, InetSocketAddress address, List<String> hostNames, Consumer<String> log) {
    this.store = store;
    this.address = address.getAddress();
    this.hostNames = hostNames.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    this.log = log;
    snapshots = new Snapshots(store, log);
    server =
        Javalin.create(
            config -> {
              config.startup.startupWatcherEnabled = false;
              route(config.routes);
            });
    try {
      server.start(this.address.getHostAddress(), address.getPort());
    } catch (JavalinException e) {
      snapshots.close();
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw new FolktagException(
          "cannot listen on " + host() + ":" + address.getPort() + ": " + cause.getMessage(), e);
    }
    warmUp();
  }

  /** Returns the address of the front page. */
  public URI url() {
    return URI.create("http://" + host() + ":" + server.port() + "/");
  }

  /** Shows the store's changes now, and not in a few seconds. */
  public void refresh() {
    snapshots.refresh();
  }

  @Override
  public void close() {
    server.stop();
    snapshots.close();
  }

  /** A page's first showing loads classes, which would keep the first reader waiting. */
  private void warmUp() {
    List<String> pages = new ArrayList<>(List.of("/", "/hierarchy", "/tags", "/articles"));
    List<String> tags = snapshots.current().model().map(TagModel::tags).orElse(List.of(""));
    for (Cursor newest : snapshots.current().index().select(List.of()).after(Cursor.START, 20)) {
      pages.addAll(List.of(Links.why(newest.id(), tags.get(0)), Links.older(List.of(), newest)));
    }
    for (String page : pages) {
      try (InputStream in =
          url().resolve(page).toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
        in.readAllBytes();
      } catch (IOException e) {
        log.accept("The server could not show itself " + page + ": " + e);
        return;
      }
    }
  }

  private void route(RoutesConfig routes) {
    routes.before(this::guard);
    routes.get("/", page(Pages::cloud));
    routes.get("/tags", page(Pages::search));
    routes.get("/articles", page(Pages::articles));
    routes.get("/articles/{id}", page(Pages::article));
    routes.get("/hierarchy", page(Pages::hierarchy));
    routes.get("/style.css", resource("style.css", "text/css; charset=utf-8"));
    routes.get("/icon.svg", resource("icon.svg", "image/svg+xml"));
    routes.exception(
        HttpResponseException.class,
        (e, context) -> problem(context, e.getStatus(), String.valueOf(e.getMessage())));
    routes.exception(
        Exception.class,
        (e, context) -> {
          log.accept(context.path() + " failed: " + e);
          problem(context, 500, "This page failed. The server's log says why.");
        });
  }

  private void guard(Context context) {
    context.header("Content-Security-Policy", POLICY);
    context.header("X-Content-Type-Options", "nosniff");
    context.header("Referrer-Policy", "no-referrer");
    // Any web page can point a name of its own at loopback, and would then read these pages.
    String host = requireNonNullElse(context.host(), "").toLowerCase(Locale.ROOT);
    String name = host.replaceFirst(":\\d*$", "");
    if (address.isLoopbackAddress()
        && !LOOPBACK_NAME.matcher(name).matches()
        && !hostNames.contains(name)) {
      throw new ForbiddenResponse("This server answers only to localhost; see --host-name.");
    }
  }

  private Handler page(Function<Pages, Pages.Page> page) {
    return context -> render(context, page.apply(new Pages(store, snapshots.current(), context)));
  }

  private void problem(Context context, int status, String message) {
    String title = HttpStatus.forStatus(status).getMessage();
    context.status(status);
    render(context, new Pages.Page("problem", Map.of("title", title, "message", message)));
  }

  private void render(Context context, Pages.Page page) {
    StringOutput html = new StringOutput();
    templates.render(page.template() + ".jte", page.parameters(), html);
    context.contentType("text/html; charset=utf-8").result(html.toString().getBytes(UTF_8));
  }

  private static Handler resource(String name, String type) {
    return context ->
        context
            .contentType(type)
            .header("Cache-Control", "max-age=3600")
            .result(requireNonNull(Browser.class.getResourceAsStream(name)));
  }

  private String host() {
    String host = address.getHostAddress();
    return host.contains(":") ? "[" + host + "]" : host;
  }
}
