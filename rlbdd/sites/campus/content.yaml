# Everything here is invented. Paragraphs (`body`, and the handbook's `sections`) are HTML.
research:
  salt-wedges:
    title: Salt wedges
    summary: How far sea water creeps up a river beneath the fresh water, and what moves it.
    figure: salinity
    papers: [salt-wedge-retreat, dredging-and-intrusion, mixing-at-neaps]
    body:
      - Sea water is heavier than river water, so it slides upstream along the bed. In a dry summer the tip of this wedge comes within two kilometres of the town's drinking water intake.
      - We follow the tip with moored sensors and weekly boat surveys, and test how well simple models foretell its position.
  marsh-sediment:
    title: Marsh sediment
    summary: Whether the marshes gather mud fast enough to keep up with the sea.
    figure: accretion
    papers: [marsh-accretion, creek-networks]
    body:
      - Each high tide leaves a film of mud on the marsh. Over a year the films add up to a few millimetres, about as much as the sea rises.
      - We measure the gain at sixty plots, and map the creeks that carry the mud in.
  low-cost-sensors:
    title: Low-cost sensors
    summary: Loggers that a school can build, and how far their readings can be trusted.
    figure: drift
    papers: [logger-drift, missing-readings, copper-guards]
    body:
      - A commercial logger costs as much as a month of boat time. Ours cost a twentieth of that, so we can afford to lose a few.
      - The price is drift and fouling. Much of our work goes into noticing both early.
  surge-forecasts:
    title: Surge forecasts
    summary: Giving the harbour six more hours of warning before the quay floods.
    figure: surge
    papers: [surge-ensembles, warning-thresholds]
    body:
      - A north wind on a spring tide can lift the estuary a metre above the tide table. The harbour needs half a day to close its flood gates.
      - We run forty forecasts at once, and study how their spread should be shown to those who must decide.

publications:
  salt-wedge-retreat:
    {title: Retreat of a salt wedge after river floods, year: 2025, team: Estuary Physics Team,
     venue: Eastmere Journal of Tidal Waters, pages: 41–58, pdf: true,
     summary: "Eleven floods pushed the salt wedge out of the estuary. It came back in four to nine days, and the time depended on the tide more than on the size of the flood."}
  missing-readings:
    {title: "Null is not zero: missing readings in tide records", year: 2025, team: Data Team,
     venue: Workshop on Estuary Data, pages: 7–15, pdf: true,
     summary: "Archives mark a missing reading as null, as NaN or as a number such as 9999. We show how each convention biases the monthly mean when a reader expects another."}
  surge-ensembles:
    {title: Small ensembles for storm surge in a narrow estuary, year: 2025, team: Forecasting Team,
     venue: Eastmere Journal of Tidal Waters, pages: 112–130,
     summary: "Forty runs of a coarse model foretell the height of a surge better than one run of a fine model, and take a third of the time."}
  marsh-accretion:
    {title: Ten years of accretion on a grazed marsh, year: 2024, team: Marsh Team,
     venue: Notes on Mud and Marsh, pages: 201–219,
     summary: "Grazed plots rose by three millimetres a year and fenced plots by five. The difference follows the height of the grass in winter."}
  logger-drift:
    {title: Drift in home-made conductivity loggers, year: 2024, team: Instrument Workshop,
     venue: Workshop on Estuary Data, pages: 33–40,
     summary: "Thirty loggers spent a year in the harbour. Their drift was nearly linear, so two calibrations were enough to remove most of it."}
  dredging-and-intrusion:
    {title: Channel dredging and the reach of sea water, year: 2024, team: Estuary Physics Team,
     venue: Eastmere Journal of Tidal Waters, pages: 77–95,
     summary: "Deepening the shipping channel by one metre let sea water reach 1.4 kilometres further upstream at low river flow."}
  warning-thresholds:
    {title: Choosing thresholds for flood warnings, year: 2023, team: Forecasting Team,
     venue: Harbour Practice Quarterly, pages: 12–24,
     summary: "We weigh the cost of closing the gates in vain against the cost of a flooded quay, and find that a one in five chance should be enough to close them."}
  creek-networks:
    {title: Mapping creek networks from kite photographs, year: 2023, team: Marsh Team,
     venue: Notes on Mud and Marsh, pages: 88–101,
     summary: "A camera on a kite resolves creeks ten centimetres wide. Such creeks make up half the length of the network and are absent from official maps."}
  copper-guards:
    {title: Copper guards against barnacles, year: 2022, team: Instrument Workshop,
     venue: Harbour Practice Quarterly, pages: 51–56,
     summary: "A sleeve of copper mesh kept sensors clean for fourteen weeks, against three weeks without it."}
  mixing-at-neaps:
    {title: Turbulent mixing during neap tides, year: 2022, team: Estuary Physics Team,
     venue: Eastmere Journal of Tidal Waters, pages: 160–181,
     summary: "On weak tides nearly all mixing happens in one hour of the ebb, downstream of the railway bridge."}

courses:
  estuarine-physics:
    title: Estuarine Physics
    code: TID 310
    term: Spring 2026
    summary: Tides, density and mixing where rivers meet the sea.
    needs: A first course in fluid mechanics.
    weeks: {January 19: What makes an estuary, February 2: Tidal waves in channels,
            February 16: Density and layering, March 2: Midterm exam, March 16: "Spring break, no class",
            March 30: Mixing, April 13: Boat survey, April 27: Final presentations}
  field-instruments:
    title: Field Instruments
    code: TID 220
    term: Fall 2025
    summary: Build a logger, moor it in the harbour, and make sense of what it records.
    needs: None. Tools and parts are provided.
    weeks: {September 1: Soldering and safety, September 15: Sensors, September 29: Housings and seals,
            October 13: "Fall break, no class", October 27: Calibration, November 10: Mooring day,
            November 24: Recovery, December 8: Final reports}
  coastal-data:
    title: Coastal Data Analysis
    code: TID 340
    term: Spring 2026
    summary: Time series with gaps, spikes and tides in them.
    needs: Some programming, in any language.
    weeks: {January 21: Reading logger files, February 4: Gaps and spikes, February 18: Harmonic analysis,
            March 4: Filters, March 18: "Spring break, no class", April 1: Extremes,
            April 15: Trends, April 29: Project fair}
  marsh-ecology:
    title: Marsh Ecology
    code: TID 260
    term: Fall 2025
    summary: The plants, mud and grazers of the salt marsh, mostly out of doors.
    needs: Waterproof boots.
    weeks: {September 3: Zones of the marsh, September 17: Plant survey, October 1: Sediment cores,
            October 15: "Fall break, no class", October 29: Grazing, November 12: Birds,
            November 26: Restoration, December 10: Final exam}

news:
  open-day:
    {title: Open day at the harbour lab, date: 14 November 2025,
     summary: "Two hundred visitors came to see the tide tank, steer the survey boat in the dock and take a logger apart, and most stayed for the talks in the net loft.",
     body: ["The tide tank was the favourite again. We will repeat the day in May."]}
  warm-summer:
    {title: The warmest water in our record, date: 2 October 2025,
     summary: "The harbour station passed its old record on nine days in August, and the upper estuary stayed salty for five weeks on end.",
     body: ["The peak was 23.4 °C, with conductivity at 48,200 µS/cm. The ferry café lent us its jetty for the month’s extra samples."]}
  new-boat:
    {title: A new survey boat, date: 8 September 2025, figure: depth,
     summary: "The Sandpiper draws only forty centimetres, so that we can at last survey the upper creeks at half tide as well as at high water.",
     body: ["Her first job was to sound the channel below the railway bridge."]}
  student-prize:
    {title: Poster prize for the Marsh Team, date: 20 June 2025,
     summary: "The kite survey won the prize for the best student poster at the faculty's research fair, in a field of more than eighty entries.",
     body: ['The method is described in <a href="/publications/creek-networks">Mapping creek networks from kite photographs</a>.']}
  january-surge:
    {title: What the January surge taught us, date: 3 March 2025, figure: surge,
     summary: "The forecast gave eleven hours of warning and was twelve centimetres too low, because the wind turned earlier than any run expected.",
     body: ["The gates closed in time. We have since added runs with a faster storm."]}
  school-loggers:
    {title: Schools build twenty loggers, date: 27 January 2025,
     summary: "Four schools along the river now run stations of their own, and send us their readings at the end of every month.",
     body: ['Teachers who would like a kit can <a href="/contact">contact the group office</a>.']}
  archive-online:
    {title: Forty years of tide charts scanned, date: 11 October 2024,
     summary: "The harbour office's paper charts have been scanned and traced, which takes our record of water levels back to 1981.",
     body: ["Where the pen ran dry, the files hold null rather than a guess."]}
  lost-mooring:
    {title: A lost mooring comes home, date: 5 July 2024,
     summary: "A trawler found the mooring that we lost in the winter, thirty kilometres along the coast and still recording.",
     body: ["Its track is now an exercise in our data course."]}
  marsh-fence:
    {title: Fences go up on the north marsh, date: 18 April 2024, figure: accretion,
     summary: "Twelve more plots are closed to sheep, to test whether taller grass traps more mud on the exposed side of the estuary too.",
     body: ["The footpath stays open."]}
  first-forecast:
    {title: Our first public forecast, date: 9 January 2024,
     summary: "After two winters of trials, the surge forecast now goes to the harbour office each morning at six.",
     body: ["It remains a research product, and does not replace official warnings."]}

handbook:
  fieldwork:
    title: Fieldwork guide
    summary: Planning a day on the water or the marsh, and coming back with good samples.
    sections:
      Planning a trip: >-
        <p>Start from the tide table and work backwards. The slipway is usable for three hours on either side of high water, and the north marsh is cut off for two.</p>
        <p>Book the boat with the technician a week ahead. Everyone aboard must have read <a href="/handbook/boat-safety">Boat safety</a>.</p>
      What to bring: >-
        <ul><li>A life jacket that fits over your coat</li><li>Boots, gloves and a dry change of clothes</li><li>Twice as many bottles as you plan to fill</li><li>A pencil, since ink runs</li><li>The radio, charged the night before</li></ul>
      Taking samples: >-
        <p>Rinse each bottle three times in the water that you are about to sample. Fill it facing upstream, so that nothing from the hull gets in.</p>
        <p>Write the time on the bottle before you fill it. All our times are in UTC, in summer too.</p>
      Servicing loggers: >-
        <p>Photograph a logger before you clean it: the fouling explains most odd readings. Then hold it beside the reference probe for five minutes.</p>
        <p>Change the seal whenever the housing has been opened, however good the old one looks.</p>
      Back at the lab: >-
        <p>Wash everything in fresh water, the trailer included. Samples go in the cold room and must be filtered within a day.</p>
        <p>Copy the files before you go home. <a href="/handbook/data#file-format">The file format</a> is in the data guide.</p>
      Claiming expenses: >-
        <p>Fuel, ferry fares and parking are refunded. Hand the receipts to the group office by the end of the month.</p>
  boat-safety:
    title: Boat safety
    summary: The rules for every trip on the Sandpiper.
    sections:
      Before leaving: <p>Leave your route and your time of return with the group office. No trip starts in fog, or in more than force five.</p>
      On the water: <p>Two people at least are aboard, and both wear life jackets. Stop the engine before anything goes over the side.</p>
      If something goes wrong: <p>Call the harbour on the radio first, and the office afterwards. Report near misses too.</p>
  data:
    title: Data guide
    summary: How our files are laid out, and the mistakes that newcomers make with them.
    sections:
      File format: |-
        <p>Each line is one reading. A sensor that gave no answer is stored as null, never as zero.</p>
        <pre><code>{"station": "harbour", "level": 2.41, "salinity": null}</code></pre>
      Missing values: |-
        <p>Most libraries turn <code>null</code> into <code>NaN</code> when they load a file. The mean of a column that holds NaN is NaN too, so drop the gaps first. At slack water the direction of the current is undefined, and we leave it out.</p>
        <pre><code>&gt; reading.direction
        undefined
        &gt; reading.direction * 2
        NaN
        &gt; "Reading: " + reading
        'Reading: [object Object]'</code></pre>
      A common error: |-
        <p>Files from before 2020 have no salinity column. If you ask for it, you will see this:</p>
        <pre><code>Traceback (most recent call last):
          File "monthly.py", line 12, in &lt;module&gt;
            print(row["salinity"])
        KeyError: 'salinity'</code></pre>
        <p>Use the conductivity column for those years.</p>
      Report templates: |-
        <p>The monthly report is filled in from a template. Write <code>{{ station }}</code> where the name should go.</p>
        <pre><code>{% for day in days %}
        {{ day.date }}: high water {{ day.level }} m
        {% endfor %}</code></pre>
      Citing the data: >-
        <p>Please cite the paper that describes the station, which you will find among our <a href="/papers">publications</a>. The files are kept by the <a href="https://library.eastmere.invalid/data">university library</a>.</p>

roles:
  Group leader: Sets the direction of research, and supervises doctoral students.
  Estuary Physics Team: Runs the boat surveys and the moorings.
  Marsh Team: Keeps the sixty plots, and flies the kite.
  Forecasting Team: Issues the surge forecast each morning.
  Data Team: Checks and archives every reading.
  Instrument Workshop: Builds and repairs the loggers.

readings:
  - [Harbour, 2.41 m, 11.2 °C, "31.0"]
  - [Railway bridge, 2.18 m, 10.6 °C, "18.4"]
  - [North marsh, 0.35 m, 9.8 °C, "24.9"]
  - [Town weir, 1.02 m, 8.9 °C, "0.3"]

figures:
  salinity: {caption: Salinity at the bed from the mouth to the weir, values: [95, 93, 88, 80, 62, 30, 12, 6, 4]}
  accretion: {caption: Height of the marsh over nine years, values: [10, 18, 29, 35, 47, 52, 66, 73, 85]}
  drift: {caption: Error of a logger between calibrations, values: [5, 20, 36, 52, 6, 22, 39, 55, 7]}
  surge: {caption: Water level through a storm, values: [25, 50, 28, 60, 45, 96, 50, 58, 24]}
  depth: {caption: The river bed below the railway bridge, values: [90, 72, 40, 18, 12, 25, 55, 78, 92]}
