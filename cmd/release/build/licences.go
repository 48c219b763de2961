package build

import (
	"fmt"
	"strings"

	"brinkmanship/assets"
)

// licences is the two files that go with every copy: our terms, and the credits with everyone else's.
func licences() Files {
	var notices []byte
	for _, credit := range assets.Credits {
		notices = fmt.Appendf(notices, "%s\n  %s\n\n", credit.Title, credit.Makers)
	}
	notices = fmt.Appendf(notices, "%s\n\nOur own work is under the terms in LICENSE.txt. The programs also contain the works below.\n", assets.Disclaimer)
	ours, others := assets.Notices[0], assets.Notices[1:]
	rule := strings.Repeat("=", 78)
	for _, n := range others {
		notices = fmt.Appendf(notices, "\n%s\n%s (%s)\n%s.\n%[1]s\n\n%[5]s\n", rule, n.Name, n.Licence, n.Role, n.Terms())
	}
	return Files{"LICENSE.txt": {Data: []byte(ours.Terms() + "\n")}, "NOTICES.txt": {Data: notices}}
}
