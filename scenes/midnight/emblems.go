package midnight

import (
	"cmp"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/game/midnight"
)

var rowEmblems = map[string]ui.Icon{
	"nuclear": assets.Radiation, "space": assets.Launch, "industry": assets.Factory, "navy": assets.Anchor,
	"land-air": assets.Tank, "farming": assets.Barley, "defence": assets.Shield,
}

var techEmblems = map[string]ui.Icon{
	"atomic-research": assets.Atom, "atomic-bomb": assets.Mushroom, "icbm": assets.Rocket, "slbm": assets.Submarine,
	"mirv": assets.Split, "stealth": assets.Stealth,
	"missile-research": assets.Compass, "first-satellite": assets.Satellite, "asat": assets.Crosshair, "comms": assets.Dish,
	"spy-satellites": assets.Eye, "digital-satellites": assets.Lens, "lunar-probe": assets.Moon, "probes": assets.Orbit,
	"human-flight": assets.Earth, "moon-landing": assets.Footprint, "space-station": assets.Station, "moon-base": assets.Home,
	"computer-research": assets.Abacus, "mainframe": assets.Server, "supercomputer": assets.Computer, "silicon": assets.Chip,
	"automation": assets.Robot, "smart-weapons": assets.Crosshair, "codebreaking": assets.Key,
	"carriers": assets.Ship, "nuclear-subs": assets.Submarine, "missile-cruisers": assets.Rocket, "hunter-killers": assets.Radar,
	"jets": assets.Jet, "air-mobility": assets.Rotor, "guided-munitions": assets.Target, "deep-battle": assets.Swords, "recon": assets.Glasses,
	"tractors": assets.Tractor, "fertilisers": assets.Sprout, "irrigation": assets.Drop, "farm-markets": assets.Shop,
}

// techEmblem is a technology's own picture, or else its row's. A row that a pack adds has a cog.
func techEmblem(t *midnight.TechGuide) ui.Icon {
	return cmp.Or(techEmblems[t.ID], rowEmblems[t.Row], assets.Cog)
}

var unitEmblems = map[string]ui.Icon{
	"army": assets.Tank, "bomber": assets.Jet, "icbm": assets.Rocket, "slbm": assets.Submarine, "mirv": assets.Split,
	"mobile": assets.Launch, "stealth": assets.Stealth, "bunker": assets.Shield, "guidance": assets.Satellite, "nuke": assets.Radiation,
}

func unitEmblem(id string) ui.Icon { return cmp.Or(unitEmblems[id], assets.Crosshair) }
