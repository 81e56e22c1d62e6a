import StoryboxSupport

/// A value of compiled code. It never changes: a mutating member makes a new one.
package final class NativeValue {
    package let payload: Any
    /// As its library declares it: `Date`, or `Edge.Set`.
    package let typeName: String
    package let typeArguments: [RuntimeType]
    /// The unknowns that it was made from, which are reported if it reaches the picture.
    package private(set) var unknowns: [UnknownUse] = []
    /// Where the program made it. Only a library that draws records this.
    package private(set) var site: CodeSite?
    /// How many native values lie one within another here. Compiled code recurses over them.
    private(set) var depth = 0

    package init(_ payload: Any, typeName: String, typeArguments: [RuntimeType] = []) {
        self.payload = payload
        self.typeName = typeName
        self.typeArguments = typeArguments
    }

    /// The same value, known to rest on more unknowns.
    package func resting(on more: [UnknownUse]) -> NativeValue {
        noting(unknowns: more, site: site, depth: depth)
    }

    func noting(unknowns more: [UnknownUse], site: CodeSite?, depth: Int, arguments: [RuntimeType]? = nil)
        -> NativeValue
    {
        let copy = NativeValue(payload, typeName: typeName, typeArguments: arguments ?? typeArguments)
        copy.unknowns = more.isEmpty ? unknowns : (unknowns + more).withoutRepeats()
        copy.site = site
        copy.depth = depth
        return copy
    }
}
