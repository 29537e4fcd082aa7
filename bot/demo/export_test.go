package demo

// RunOn is Run on an injected clock.
var RunOn = runOn
