package analyzers

func receiverName() kind {
	const doc = `Reports a receiver that is named otherwise than most of its type's receivers in the file.`
	return define("receivername", doc, noOptions{}, checkReceiverNames)
}

func checkReceiverNames(_ noOptions, f *file) {
	receivers := f.declared([]string{"receiver"}, true)
	counts := map[symbol]int{}
	usual := map[string]string{}
	for _, d := range receivers {
		counts[symbol{d.owner, d.Name}]++
		if counts[symbol{d.owner, d.Name}] > counts[symbol{d.owner, usual[d.owner]}] {
			usual[d.owner] = d.Name
		}
	}
	for _, d := range receivers {
		if want := usual[d.owner]; d.Name != want {
			f.report(d, "receiver %s is called %s in other methods of %s", d.Name, want, d.owner)
		}
	}
}
