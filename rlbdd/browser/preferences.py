"""Firefox's settings, which are in its profile before it first starts."""

Preference = bool | int | str

_SWITCHED_OFF = (
    # The browser calls nobody but the site.
    "app.normandy.enabled",
    "app.shield.optoutstudies.enabled",
    "app.update.auto",
    "browser.aboutwelcome.enabled",
    "browser.discovery.enabled",
    "browser.ipProtection.enabled",
    "browser.ml.enable",
    "browser.newtab.preload",
    "browser.newtabpage.enabled",
    "browser.preonboarding.enabled",
    "browser.region.update.enabled",
    "browser.safebrowsing.blockedURIs.enabled",
    "browser.safebrowsing.downloads.enabled",
    "browser.safebrowsing.downloads.remote.enabled",
    "browser.safebrowsing.malware.enabled",
    "browser.safebrowsing.phishing.enabled",
    "browser.safebrowsing.update.enabled",
    "browser.search.suggest.enabled",
    "browser.search.update",
    "browser.send_pings",
    "browser.topsites.contile.enabled",
    "browser.translations.enable",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "datareporting.usage.uploadEnabled",
    "dom.push.connection.enabled",
    "dom.reporting.enabled",
    "extensions.blocklist.enabled",
    "extensions.getAddons.cache.enabled",
    "extensions.systemAddon.update.enabled",
    "extensions.update.enabled",
    "identity.fxaccounts.enabled",
    "media.gmp-manager.updateEnabled",
    "media.gmp-provider.enabled",
    "messaging-system.rsexperimentloader.enabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "network.http.http3.enable",
    "network.predictor.enabled",
    "network.prefetch-next",
    "security.certerrors.mitm.priming.enabled",
    "signon.management.page.breach-alerts.enabled",
    "toolkit.telemetry.archive.enabled",
    "toolkit.telemetry.enabled",
    "toolkit.telemetry.shutdownPingSender.enabled",
    "toolkit.telemetry.unified",
    # A service worker belongs to no tab, so its requests would go unseen. See js/services.js.
    "dom.serviceWorkers.enabled",
    # Nothing comes between us and the page.
    "browser.download.alwaysOpenPanel",
    "browser.formfill.enable",
    "dom.disable_open_during_load",
    "dom.security.https_first",
    "signon.rememberSignons",
)
FIREFOX_PREFERENCES: dict[str, Preference] = {
    "general.smoothScroll": False,  # or a click may land on a row that is gliding past
    **dict.fromkeys(_SWITCHED_OFF, False),
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "network.dns.disablePrefetch": True,
    "network.http.speculative-parallel-limit": 0,
    "network.trr.mode": 5,  # no DNS over HTTPS
    "security.OCSP.enabled": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "telemetry.fog.test.localhost_port": -1,
    "toolkit.telemetry.server": "",
    # Going back loads the page again, as in Chrome.
    "browser.sessionhistory.max_total_viewers": 0,
    # Frames of other sites stay in the tab's process, where our input reaches them.
    "fission.webContentIsolationStrategy": 0,
    # A file is downloaded, and not shown in a viewer that we cannot read.
    "pdfjs.disabled": True,
    "browser.download.viewableInternally.enabledTypes": "",
    # An opener goes on at full speed behind its popup.
    "dom.min_background_timeout_value": 4,
    "dom.min_background_timeout_value_without_budget_throttling": 4,
    "dom.timeout.enable_budget_timer_throttling": False,
    "intl.accept_languages": "en-US, en",
    "ui.prefersReducedMotion": 1,
    # Without a screen, Firefox tells style sheets that there is no mouse.
    "ui.allPointerCapabilities": 6,
    "ui.primaryPointerCapabilities": 6,
}
FIREFOX_ENVIRONMENT = {
    "MOZ_CRASHREPORTER_DISABLE": "1",
    # A released Firefox otherwise ignores `services.settings.server`.
    "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",
}
