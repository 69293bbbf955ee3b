/** Ohkura's automated folksonomy as an application. */
package dev.folktag.weblog;
