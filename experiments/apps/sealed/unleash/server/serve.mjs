import { startUnleash } from "./start.mjs";

const { services } = await startUnleash(process.env.RLBDD_PASSWORD, { migrate: false });

// It would remember this setting for a minute, through a reset.
const maintenance = services.maintenanceService;
const isOn = async () => (await maintenance.getMaintenanceSetting()).enabled;
maintenance.resolveMaintenance = Object.assign(isOn, { clear() {} });
