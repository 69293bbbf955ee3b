package dev.folktag.weblog.browse;

import java.util.List;

/**
 * A node of the hierarchy, as a page shows it.
 *
 * @param name its tag, or the name of a group
 * @param isTag whether articles can be found by that name
 * @param articles how many articles have its tag or, for a group, the commonest tag in it
 * @param address the page that shows what is under it
 * @param children what is under it, commonest first
 */
public record Branch(
    String name, boolean isTag, int articles, String address, List<Branch> children) {}
